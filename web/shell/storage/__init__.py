"""Where progress is kept. Nothing here touches the browser: its devices are handed in."""
