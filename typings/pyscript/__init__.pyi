from js.dom import Document
from js.window import Window

document: Document
window: Window
