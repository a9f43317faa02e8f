<drawing folds="folds" inner="#f3ece4" inner-fold="#c9bdb8">
  <!-- Shoulders and arms. A neckline runs from the middle of the chest to the side of the neck. -->
  <part name="torso">
    <radialGradient id="c" gradientUnits="userSpaceOnUse" cx="-130" cy="470" r="620"><stop offset=".2" stop-color="{cloth}"/><stop offset="1" stop-color="{fold}"/></radialGradient>
    <linearGradient id="d"><stop offset=".25" stop-color="{cloth}"/><stop offset="1" stop-color="{fold}"/></linearGradient>
    <path d="M-240 356C-316 374-330 460-338 570C-344 700-376 800-380 1040L-200 1040L-200 500Z" fill="url(#d)"/>
    <path d="M240 356C316 374 330 460 338 570C344 700 376 800 380 1040L200 1040L200 500Z" fill="url(#c)"/>
    <path form="pair" d="M230 480Q262 700 250 1040L190 1040Z" fill="{fold}"/>
    <path form="half" d="{neckline}C140 326 200 340 252 360Q226 440 228 530C240 640 200 760 204 880L216 1040L0 1040" fill="url(#c)"/>
    <path form="pair" brush="5" d="M252 360Q226 440 228 540M230 550Q216 490 190 462M232 560Q250 510 286 490M228 520C240 640 200 760 204 900" fill="{fold}"/>
    <place part="{folds}"/>
    <path brush="8" d="M-130 320Q-190 342-240 358C-310 376-326 460-335 570" fill="{rim}" opacity=".6"/>
  </part>
  <part name="folds">
    <path brush="30" d="M-222 640Q-170 740-20 750M220 620Q190 720 60 790M206 740Q170 850 70 900M-340 660Q-300 720-250 740M-362 790Q-300 770-250 830M344 670Q300 720 250 750" fill="{fold}" opacity=".4"/>
  </part>
  <part name="undershirt">
    <path form="half" d="M0 384C50 384 88 356 86 292L170 340L170 1040L0 1040" fill="{inner}"/>
    <path brush="5" d="M-100 316C-90 428 90 428 100 316" fill="{inner-fold}"/>
    <path d="M90 320L170 340L170 1040L24 1040Q20 640 66 380ZM-80 540Q0 590 70 570Q0 606-80 540" fill="{inner-fold}" opacity=".55"/>
  </part>

  <part name="sweater">
    <place part="torso" neckline="M0 384C56 384 92 350 88 292"/>
    <path form="half" d="M0 372C56 372 84 340 78 274Q100 288 112 310C112 372 66 404 0 404" fill="url(#c)"/>
    <path d="M-96 308C-92 416 92 416 96 308" fill="none" stroke="{fold}" stroke-width="25" stroke-dasharray="3 7" opacity=".5"/>
    <path brush="8" d="M-113 310C-116 440 116 440 113 310" fill="{fold}"/>
  </part>

  <part name="roll-neck">
    <place part="torso" neckline="M0 320L90 296"/>
    <path form="half" d="M0 286Q50 284 78 246Q96 270 100 320Q70 368 0 368" fill="url(#c)"/>
    <path d="M-90 292Q-60 328 0 328Q60 328 90 292" fill="none" stroke="{fold}" stroke-width="62" stroke-dasharray="3 11" opacity=".5"/>
    <path brush="12" d="M-104 318C-60 392 70 392 106 316" fill="{fold}"/>
  </part>

  <part name="shirt">
    <place part="undershirt"/>
    <place part="torso" neckline="M0 1040L56 1040C60 800 50 560 84 430L84 284"/>
    <path form="pair" d="M84 400L164 440L138 330L84 290Z" fill="{fold}"/>
    <path form="pair" d="M76 256Q112 276 130 314L156 416L98 386L72 440Q98 340 76 256Z" fill="{cloth}" stroke="{fold}" stroke-width="3"/>
    <path form="pair" d="M100 450C76 580 86 800 82 1100M120 540L198 536L196 622L160 638L122 624Z" fill="none" stroke="{fold}" stroke-width="3"/>
    <path d="M-73 530L-69 1100" stroke="{inner}" stroke-width="13" stroke-linecap="round" stroke-dasharray="0 120"/>
  </part>

  <part name="jacket">
    <place part="undershirt"/>
    <place part="torso" neckline="M0 1040L60 1040L52 680C80 540 96 420 84 284"/>
    <path form="pair" d="M84 300L180 420L150 452L210 476L56 720Z" fill="{fold}"/>
    <path form="pair" d="M76 254Q116 274 134 316L176 400L132 424L196 456Q140 580 50 690C84 520 102 400 76 254Z" fill="{cloth}" stroke="{fold}" stroke-width="4"/>
    <path brush="7" d="M-92 280Q-130 330-158 394M-176 464Q-130 560-74 640M100 300Q116 350 116 410M-300 430Q-322 520-316 620" fill="#fff" opacity=".22"/>
    <path form="pair" d="M160 470L160 471" stroke="{inner-fold}" stroke-width="11" stroke-linecap="round"/>
  </part>

  <part name="cardigan">
    <place part="undershirt"/>
    <place part="torso" neckline="M0 740C60 620 104 440 88 292"/>
    <path form="pair" d="M80 276Q104 290 122 316C134 460 90 650 0 800L-8 740C60 620 104 440 80 276Z" fill="url(#c)" stroke="{fold}" stroke-width="4"/>
    <path form="pair" d="M105 312C116 450 74 630 2 760" fill="none" stroke="{fold}" stroke-width="28" stroke-dasharray="3 8" opacity=".6"/>
    <path d="M0 770V1040" stroke="{fold}" stroke-width="20" stroke-linecap="round" stroke-dasharray="0 90"/>
  </part>

  <part name="hood">
    <path form="half" d="M0 190C90 180 160 220 186 300L196 350L0 400" fill="{fold}"/>
  </part>
  <part name="hoodie">
    <place part="torso" neckline="M0 380L90 300"/>
    <path form="half" d="M0 400L190 330C190 410 80 460 0 456" fill="{fold}"/>
    <path form="pair" d="M96 214C160 220 204 280 198 332C180 396 70 430-8 428L-4 376C70 350 112 290 96 214Z" fill="{cloth}" stroke="{fold}" stroke-width="4"/>
    <path form="pair" brush="9" d="M126 236C150 310 90 378 14 402M180 300Q166 356 110 388" fill="{fold}" opacity=".6"/>
    <path d="M-42 404C-54 480-36 540-46 610M44 404C52 470 40 520 50 580" fill="none" stroke="{inner}" stroke-width="8" stroke-linecap="round"/>
  </part>

  <part name="pendant">
    <path d="M-74 270Q-60 380 0 430Q60 380 74 270" fill="none" stroke="{metal}" stroke-width="2.5"/>
    <path d="M0 438L0 439" stroke="{metal}" stroke-width="17" stroke-linecap="round"/>
  </part>
</drawing>
