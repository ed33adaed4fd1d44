/** electron-vite bundles the module on its own, and gives the built file's path. */
declare module '*?modulePath' {
  const path: string
  export default path
}
