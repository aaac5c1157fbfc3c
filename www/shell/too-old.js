// Tells a browser that cannot run the arcade so. It is no module and uses nothing new, so that such a browser runs it.

{
  const hasAll =
    ["WebAssembly", "OffscreenCanvas", "CompressionStream", "HTMLDialogElement"].every(
      (name) => name in window,
    ) &&
    "toSorted" in Array.prototype &&
    CSS.supports("color", "color-mix(in srgb, red, blue)");
  const message = document.querySelector(".stalled");
  if (!hasAll && message) {
    message.className = "too-old";
    message.setAttribute("role", "alert");
    message.textContent =
      "This browser is too old for the arcade, or has WebAssembly switched off. It needs Safari 16.4, Chrome 111, Firefox 115 or anything newer. Nothing that you have saved here has been changed.";
  }
}
