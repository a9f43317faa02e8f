<drawing eye-gap="63" eye-size=".5 .5" nose-size="1 1" mouth-size="1 1" mouth-at="0 134" lashes="lashes-long" blush-strength=".4" brow-lift="0 0" white="#f6eeea" crease="0 -15" beard="" stubble=".17" left-eye="eye" right-eye="eye">
  <part name="face">
    <clipPath id="f"><path id="g" form="half" d="M0-190C80-190 130-140 132-60{jaw}"/></clipPath>
    <use href="#g" fill="{skin}" stroke="{deep}" stroke-width="3" stroke-opacity=".55"/>
    <g clip-path="url(#f)">
      <g filter="url(#a)">
        <path d="M70-170Q124-80 104-20Q130 34 88 86Q92 150 30 214L170 200L170-170ZM-140 44Q-92 84-92 140L-50 214L-160 190ZM16-26Q60-52 108-22L100 6L24 12ZM-18-24Q-60-46-106-20L-98 2L-26 8Z" fill="{shade}"/>
        <path form="pair" d="M48 62Q90 30 124 42Q112 96 60 88Z" fill="{blush}" opacity="{blush-strength}"/>
        <path d="M-76-112L34-116L10-62L-60-70ZM-108 26L-40 32L-58 54ZM44 30L92 26L60 48ZM-22 178L14 178L-4 198Z" fill="{glow}"/>
      </g>
      <g filter="url(#b)">
        <path brush="14" d="M-134-30C-142 60-130 130-84 184" fill="{rim}" opacity=".4"/>
        <path d="{hair-shadow}" fill="{deep}" opacity=".36"/>
        <g stretch="{nose-size}">
          <path depth="16" d="M30-24C10-6 12 30 22 58Q36 72 32 86L40 78C34 50 22 26 34 2Z" fill="{shade}" opacity=".85"/>
          <path depth="22" d="M-30 76Q-16 74-8 78Q4 82 14 74L32 72Q30 90 6 99Q-20 94-30 76Z" fill="{shade}"/>
          <path depth="36" d="M-18 72Q0 58 20 70Q2 98-18 72Z" fill="{blush}" opacity=".4"/>
          <path depth="34" brush="9" d="M-7 0Q-4 30-4 54M-14 65Q-3 62 7 65" fill="{glow}"/>
        </g>
        <g shift="{mouth-at}" stretch="{mouth-size}">
          <place part="{mouth}-shade"/>
        </g>
        <path form="pair" brush="5" d="M38 16Q68 32 100 12M38 76Q58 92 66 116" fill="{shade}"/>
        <place part="{beard}"/>
      </g>
      <place part="{marks}"/>
    </g>
    <g stretch="{nose-size}" fill="{deep}">
      <path depth="24" form="pair" brush="6" d="M8 87Q16 77 24 85"/>
      <path depth="12" form="pair" brush="3" d="M27 63C35 72 36 83 26 88" opacity=".6"/>
    </g>
    <g shift="{mouth-at}" stretch="{mouth-size}" depth="6"><place part="{mouth}"/></g>
    <path d="{brow}" stretch="-1 1" fill="{brow-colour}"/>
    <path d="{brow}" shift="{brow-lift}" fill="{brow-colour}"/>
    <clipPath id="e"><path id="o" turn="0" d="{upper-lid}{lower-lid}"/></clipPath>
    <linearGradient id="i" x2="0" y2="1"><stop offset=".2" stop-color="{ink}"/><stop offset=".8" stop-color="{iris}"/></linearGradient>
    <pin at="{eye-gap} 0" size="{eye-size}"><place part="{right-eye}" side="1"/></pin>
    <g stretch="-1 1"><pin at="{eye-gap} 0" size="-{eye-size}"><place part="{left-eye}" side="-1"/></pin></g>
  </part>

  <!-- Drawn at twice its size, with the outer corner to the right. -->
  <part name="eye">
    <path d="{upper-lid}" shift="0 -6" fill="none" stroke="{deep}" stroke-width="22" stroke-linecap="round" opacity=".2"/>
    <use href="#o" fill="{white}" stroke="{deep}" stroke-width="5" stroke-opacity=".6"/>
    <g clip-path="url(#e)">
      <g transform="scale({side} 1)translate({gaze} -5)">
        <circle r="27" fill="url(#i)" stroke="{ink}" stroke-width="3"/>
        <circle r="11" fill="#150c10"/>
        <path d="M-10-8h1" stroke="#fff" stroke-width="10" stroke-linecap="round"/>
        <path d="M4 17q9-2 14-10" fill="none" stroke="#fff" stroke-width="4" opacity=".35"/>
      </g>
      <path d="{upper-lid}" fill="none" stroke="{ink}" stroke-width="24" opacity=".25"/>
    </g>
    <path d="{upper-lid}" shift="{crease}" brush="4" fill="{deep}" opacity=".8"/>
    <place part="{lashes}"/>
  </part>
  <part name="wink">
    <path brush="12" d="M-64 14C-30-12 30-18 78 4M40-4Q64 0 82-12" fill="{ink}"/>
    <path brush="5" d="M-52-10C-20-32 30-32 62-18M-40 26Q10 12 60 24" fill="{deep}" opacity=".5"/>
  </part>
  <part name="lashes-long">
    <path d="{upper-lid}" shift="2 -1" brush="9" fill="{ink}"/>
    <path d="M10-31Q34-30 44-38L42-28Q56-24 66-32L60-20Q74-15 88-22Q78-4 62 4Q52 16 30 21Q52 10 58-4Q40-20 10-31Z" fill="{ink}"/>
  </part>
  <part name="lashes-short">
    <path d="{upper-lid}" stretch="1.08 1" brush="9" fill="{ink}"/>
  </part>

  <part name="freckles">
    <path d="M-104 44Q-60 62-20 34Q0 22 24 36Q60 62 104 42Q70 80 30 52Q0 40-28 54Q-64 84-98 60Q-60 30-30 40M40 40Q70 34 98 58" fill="none" stroke="{deep}" stroke-width="3" stroke-linecap="round" stroke-dasharray="0 13 .5 21 0 9 0 17" opacity=".4"/>
  </part>
  <part name="beauty-spot">
    <path d="M-66 102L-66 103" stroke="{ink}" stroke-width="5" stroke-linecap="round" opacity=".7"/>
  </part>
  <part name="stubble">
    <path form="half" d="M0 104Q44 100 66 130Q110 110 136 30L150 240L0 250" fill="{brow-colour}" opacity="{stubble}"/>
  </part>
  <part name="glasses">
    <g depth="20">
      <path form="pair" d="M17-8C20-38 112-44 116-10C118 30 96 46 66 46C34 46 16 20 17-8Z" fill="#fff" fill-opacity=".07" stroke="#b9803f" stroke-width="4"/>
      <path d="M-17-6Q0-18 17-6M116-14L124-15M-116-14L-124-15" fill="none" stroke="#b9803f" stroke-width="4"/>
    </g>
  </part>
</drawing>
