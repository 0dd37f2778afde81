<o:document-content xmlns:o="urn:oasis:names:tc:opendocument:xmlns:office:1.0" xmlns:t="urn:oasis:names:tc:opendocument:xmlns:table:1.0" xmlns:x="urn:oasis:names:tc:opendocument:xmlns:text:1.0">
<t:table t:name="creatures">
<t:table-row><t:table-cell><x:p>name</x:p></t:table-cell><t:table-cell><x:p>pace</x:p></t:table-cell></t:table-row>
<t:table-row t:number-rows-repeated="9"><t:table-cell t:number-columns-repeated="9"/></t:table-row>
<t:table-row><t:table-cell><x:p>Cave<x:s/>ogre</x:p></t:table-cell><t:table-cell o:value-type="float" o:value="2"/></t:table-row>
</t:table>
</o:document-content>
