<!-- The origin is between the eyes; the chin is near y = 210. Light comes from the left. -->
<drawing build=".95 1" extras="" prop="" behind="" marks="" eyewear="" ears="ears" earring="" metal="#f6cf80">
  <part name="lenses">
    <filter id="a" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="13"/></filter>
    <filter id="b" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="3.5"/></filter>
  </part>

  <part name="figure">
    <place part="hair-paints"/>
    <g transform="rotate({tilt} 0 170)" turn="{yaw}" depth="-30"><place part="hair-back"/></g>
    <g stretch="{build}" shift="0 -22">
      <place part="{behind} neck {outfit} {extras}"/>
    </g>
    <g transform="rotate({tilt} 0 170)" turn="{yaw}"><place part="{ears} face hair-front {eyewear}"/></g>
    <place part="{prop}"/>
  </part>

  <part name="neck">
    <linearGradient id="n"><stop offset=".3" stop-color="{skin}"/><stop offset=".8" stop-color="{shade}"/></linearGradient>
    <path form="half" d="M0 80L76 80C74 170 66 230 78 274Q92 306 170 334L120 520L0 520" fill="url(#n)"/>
    <path d="M-74 130Q-70 250 4 280Q44 296 50 350L96 296Q66 262 74 130Z" fill="{shade}"/>
    <path d="M-72 170Q-40 256 16 258Q52 252 71 216L73 130Z" fill="{deep}" opacity=".35"/>
    <path brush="7" d="M-58 262Q-44 310-20 342M-130 344C-90 340-60 348-24 362M130 344C90 340 60 348 24 362M-14 358Q0 372 14 358" fill="{deep}" opacity=".17"/>
  </part>

  <part name="ears">
    <g depth="-62">
      <path form="pair" d="M118 6C132-24 154-16 151 14C149 40 139 52 136 70Q128 88 112 72Z" fill="{shade}"/>
      <path form="pair" brush="6" d="M132 8C146-16 148 18 136 48M128 20Q138 30 128 52" fill="{deep}" opacity=".55"/>
      <path form="pair" brush="4" d="M134-8C152-16 152 30 138 54" fill="{skin}"/>
      <place part="{earring}"/>
    </g>
  </part>
  <part name="hoop">
    <path d="M-129 72C-156 76-158 142-132 144C-108 142-108 96-121 80" fill="none" stroke="{metal}" stroke-width="5"/>
  </part>
  <part name="studs">
    <path form="pair" d="M129 70L129 71" stroke="{metal}" stroke-width="9" stroke-linecap="round"/>
  </part>
</drawing>
