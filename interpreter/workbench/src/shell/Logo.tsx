export function Logo() {
  return <img class="logo" src="./icon.svg" alt="" width="30" height="30" />;
}
