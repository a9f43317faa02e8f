<drawing view="-350 -305 700 700" folds="" rim="#ffe3ee">
  <place part="lenses"/>
  <linearGradient id="s" x2=".7" y2="1"><stop stop-color="{backdrop}"/><stop offset="1" stop-color="{backdrop-deep}"/></linearGradient>
  <path d="M-350-305h700v700h-700" fill="url(#s)"/>
  <circle cy="10" r="310" fill="#fff" opacity=".1"/>
  <g stroke="#fff" stroke-linecap="round" opacity=".13">
    <path d="M-300-210h1M310 120h1" stroke-width="90"/>
    <path d="M-250-260h1M280-200h1M-320 130h1" stroke-width="44"/>
  </g>
  <place part="figure"/>
</drawing>
