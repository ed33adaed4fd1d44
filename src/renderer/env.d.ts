interface Window {
  tablebrook: import('../api/bridge').Bridge
}

declare module 'virtual:avatars' {
  const urls: Record<import('../core/roster/avatars').AnyAvatar, string>
  export default urls
}
