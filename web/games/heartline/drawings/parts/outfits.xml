<drawing inner="#f3ece4" inner-fold="#c9bdb8">
  <!-- Shoulders and arms. A neckline runs from the middle of the chest to the side of the neck. -->
  <part name="torso">
    <linearGradient id="c" y2=".3"><stop offset=".2" stop-color="{cloth}"/><stop offset="1" stop-color="{fold}"/></linearGradient>
    <path form="half" d="{neckline}C150 326 220 346 270 366C336 394 348 500 358 620L384 1100L0 1100" fill="url(#c)"/>
    <path brush="22" d="M246 500C240 660 226 800 236 1100M-246 500C-240 660-226 800-236 1100M-236 640Q-170 760-40 776M236 620Q190 740 80 780M-346 700Q-300 716-246 790M346 680Q300 710 246 780" fill="{fold}" opacity=".7"/>
    <path brush="6" form="pair" d="M266 366Q238 430 246 530M244 550Q226 490 196 466" fill="{fold}"/>
    <path brush="9" d="M-130 318C-190 340-236 350-270 369C-326 396-342 480-351 580" fill="{rim}" opacity=".55"/>
  </part>
  <part name="undershirt">
    <path form="half" d="M0 384C50 384 88 356 92 296L170 340L170 1100L0 1100" fill="{inner}"/>
    <path brush="6" d="M-102 316C-90 428 90 428 102 316M-60 520Q0 570 70 560M-70 730Q0 770 80 740" fill="{inner-fold}"/>
    <path d="M96 300L170 340L170 1100L60 1100Q40 600 70 400Z" fill="{inner-fold}" opacity=".6"/>
  </part>

  <part name="sweater">
    <place part="torso" neckline="M0 384C56 384 92 350 88 290"/>
    <path form="half" d="M0 378C56 378 88 346 82 284L114 304C120 376 66 412 0 412" fill="{cloth}"/>
    <path d="M-98 304C-100 426 100 426 98 304" fill="none" stroke="{fold}" stroke-width="26" stroke-dasharray="3 8" opacity=".6"/>
    <path brush="8" d="M-115 308C-122 452 122 452 115 308" fill="{fold}"/>
  </part>

  <part name="roll-neck">
    <place part="torso" neckline="M0 320L90 296"/>
    <path form="half" d="M0 286Q50 284 78 246Q96 270 100 320Q70 368 0 368" fill="url(#c)"/>
    <path d="M-90 292Q-60 328 0 328Q60 328 90 292" fill="none" stroke="{fold}" stroke-width="62" stroke-dasharray="3 11" opacity=".5"/>
    <path brush="12" d="M-104 318C-60 392 70 392 106 316" fill="{fold}"/>
  </part>

  <part name="shirt">
    <place part="undershirt"/>
    <place part="torso" neckline="M0 1100L56 1100C60 800 50 560 84 430L84 284"/>
    <path form="pair" d="M84 400L164 440L138 330L84 290Z" fill="{fold}"/>
    <path form="pair" d="M76 256Q112 276 130 314L156 416L98 386L72 440Q98 340 76 256Z" fill="{cloth}" stroke="{fold}" stroke-width="3"/>
    <path form="pair" d="M100 450C76 580 86 800 82 1100M124 560L208 556L206 650L166 666L126 652Z" fill="none" stroke="{fold}" stroke-width="3"/>
    <path d="M-73 530L-69 1100" stroke="{inner}" stroke-width="13" stroke-linecap="round" stroke-dasharray="0 120"/>
  </part>

  <part name="jacket">
    <place part="undershirt"/>
    <place part="torso" neckline="M0 1100L60 1100L52 680C80 540 96 420 84 284"/>
    <path form="pair" d="M84 300L180 420L150 452L210 476L56 720Z" fill="{fold}"/>
    <path form="pair" d="M76 254Q116 274 134 316L176 400L132 424L196 456Q140 580 50 690C84 520 102 400 76 254Z" fill="{cloth}" stroke="{fold}" stroke-width="4"/>
    <path brush="7" d="M-92 280Q-130 330-158 394M-176 464Q-130 560-74 640M100 300Q116 350 116 410M-300 430Q-322 520-316 620" fill="#fff" opacity=".22"/>
    <path form="pair" d="M160 470L160 471" stroke="{inner-fold}" stroke-width="11" stroke-linecap="round"/>
  </part>

  <part name="cardigan">
    <place part="undershirt"/>
    <place part="torso" neckline="M0 740C60 620 104 440 90 288"/>
    <path form="pair" d="M108 300C122 450 76 630 6 760" fill="none" stroke="{cloth}" stroke-width="36"/>
    <path form="pair" d="M108 300C122 450 76 630 6 760" fill="none" stroke="{fold}" stroke-width="34" stroke-dasharray="3 8" opacity=".7"/>
    <path form="pair" d="M176 360C186 520 150 700 140 1100" fill="none" stroke="{fold}" stroke-width="22" stroke-dasharray="14 16" opacity=".35"/>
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
    <path d="M-76 282Q-56 400 0 450Q56 400 76 282" fill="none" stroke="#e6b860" stroke-width="2.5"/>
    <path d="M0 458L0 459" stroke="#e6b860" stroke-width="17" stroke-linecap="round"/>
  </part>
</drawing>
