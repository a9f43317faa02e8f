"""Three.js boards, drawn on demand."""
