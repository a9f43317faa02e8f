<!-- The origin is between the eyes; the chin is near y = 210. Light comes from the left. -->
<drawing build="1 1" extras="" prop="" behind="" marks="" eyewear="" earring="">
  <part name="lenses">
    <filter id="a" x="-30%" y="-30%" width="160%" height="160%"><feGaussianBlur stdDeviation="13"/></filter>
    <filter id="b" x="-30%" y="-30%" width="160%" height="160%"><feGaussianBlur stdDeviation="3.5"/></filter>
  </part>

  <part name="figure">
    <place part="hair-paints"/>
    <g transform="rotate({tilt} 0 170)" turn="{yaw}" depth="-30"><place part="hair-back"/></g>
    <g stretch="{build}" shift="0 -22">
      <place part="{behind} neck {outfit} {extras}"/>
    </g>
    <g transform="rotate({tilt} 0 170)" turn="{yaw}"><place part="ears face hair-front {eyewear}"/></g>
    <place part="{prop}"/>
  </part>

  <part name="neck">
    <linearGradient id="n"><stop offset=".3" stop-color="{skin}"/><stop offset=".8" stop-color="{shade}"/></linearGradient>
    <path form="half" d="M0 80L76 80C74 170 66 230 78 274Q92 306 170 334L120 520L0 520" fill="url(#n)"/>
    <path d="M-74 130Q-70 250 4 280Q44 296 50 350L96 296Q66 262 74 130Z" fill="{shade}"/>
    <path d="M-72 170Q-40 256 16 258Q52 252 71 216L73 130Z" fill="{deep}" opacity=".35"/>
    <path brush="7" d="M-56 252Q-42 306-18 340M-130 344C-90 340-60 348-24 362M130 344C90 340 60 348 24 362M-14 358Q0 372 14 358" fill="{deep}" opacity=".22"/>
  </part>

  <part name="ears">
    <g depth="-75">
      <path form="pair" d="M120 0C138-34 160-20 156 16C154 46 142 56 138 78Q128 96 112 78Z" fill="{shade}"/>
      <path form="pair" brush="7" d="M134 6C148-22 152 20 136 52" fill="{deep}" opacity=".6"/>
      <place part="{earring}"/>
    </g>
  </part>
  <part name="hoops">
    <path form="pair" d="M132 80C160 84 162 156 134 158C108 156 108 100 124 86" fill="none" stroke="#f2c46b" stroke-width="5"/>
  </part>
  <part name="studs">
    <path form="pair" d="M133 78L133 79" stroke="#ffeccb" stroke-width="13" stroke-linecap="round"/>
  </part>
</drawing>
