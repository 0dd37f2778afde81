"""What `new` writes: a commented entry, rule, army or scenario, with an example that passes."""
