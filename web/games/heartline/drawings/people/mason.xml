<drawing kind="boyfriend" build="1.23 1" hand-size="1.03 1.03" lashes="lashes-short"
  skin="#d9a27c" shade="#b57654" deep="#763f28" glow="#efc09b" blush="#d56a54" ink="#281611"
  lip="#c27c6a" lip-line="#632c24" iris="#8c8a48" brow-colour="#3b2418"
  hair="#55351f" hair-dark="#2d1a12" hair-light="#7c5230" hair-shine="#bd8f5e" parting="70"
  jaw="C139-20 139 40 135 82C133 116 128 146 112 168C92 194 66 216 44 224Q22 230 0 230"
  upper-lid="M-62 8C-48-11-24-21 2-21C28-21 50-13 66 4" lower-lid="C48 15 28 19 2 18C-24 17-44 13-62 8"
  brow="M20-28Q19-40 30-43C54-47 72-50 90-46Q108-41 119-24Q102-33 86-34C66-35 44-28 20-28Z"
  nose-size="1.14 1.08" mouth-size="1.04 .84" mouth-at="0 144" eye-size=".52 .5" crease="0 -12" blush-strength=".22"
  hair-shadow="M0-128C-100-136-116-70-124 0L-170 0L-170-200L170-200L170 0L120 0C112-90 90-132 0-128Z"
  beard="full-beard" marks="whiskers" backdrop="#9fcf9a" backdrop-deep="#2c6a7c">
  <portrait yaw=".14" tilt="-3" gaze="-5" mouth="smile" outfit="shirt" cloth="#a9503a" fold="#66291f" inner="#3a3a44" inner-fold="#22222a"/>
  <beach yaw=".18" tilt="-4" gaze="-6" mouth="smile" outfit="sweater" cloth="#ece2d0" fold="#ab948a"
    trousers="#55506c" trousers-fold="#211e30"/>
  <mirror yaw=".12" tilt="4" gaze="7" mouth="smile" cloth="#6f8560" fold="#3c4c36"
    wall="#a07c68" wall-deep="#483438" decor="bookshelf"/>
  <car yaw="-.16" tilt="3" gaze="5" mouth="grin" outfit="shirt" cloth="#5c82ac" fold="#2f4668"
    outside="coast" rim="#ffe0b8" sky-high="#7a90dc" sky="#ffb0a4" sky-low="#ffdc98"/>
  <cafe yaw="-.14" tilt="-3" gaze="5" mouth="smile" outfit="cardigan" cloth="#587054" fold="#2e3e2e"
    wall="#c8705c" wall-deep="#4a2028"/>

  <part name="hair-back">
    <path form="half" d="M0-220C120-224 154-140 150-40L118 100L0 130" fill="{hair-dark}"/>
  </part>
  <part name="hair-front">
    <path form="half" d="M0-136Q56-152 98-132Q104-90 124-56L127 30L137 14L151-60Q156-190 0-220" fill="{hair-dark}"/>
    <place part="lock" count="5" length=".7" guides="M86-138Q122-110 142-36M84-210Q168-180 149-56"/>
    <place part="lock" count="16" length=".55" guides="M-100-128C-124-126-140-100-146-50M-24-136C-50-180-124-190-156-116M44-142C30-226-64-246-134-186M92-136C126-226 30-272-70-244"/>
    <place part="tufts" width="20" lines="M80-136C76-230 0-262-100-232M30-134C14-200-70-228-150-172M-24-132C-50-180-110-186-162-132M96-150C110-230 50-256 0-262"/>
    <path strands="16 3.5 0 1 .5" d="M-60-134C-90-156-130-140-148-100M20-140C0-200-70-220-136-176M92-144C100-226 30-258-60-244" fill="{hair-shine}" opacity=".4"/>
    <path strands="10 7 0 1 .6" d="M-60-134C-90-156-130-140-148-100M20-140C0-200-70-220-136-176M92-144C100-226 30-258-60-244" fill="{hair-dark}" opacity=".7"/>
  </part>

  <part name="full-beard">
    <path form="half" d="M0 106Q44 100 66 116C92 106 116 80 124 0L170 0L150 260L0 260" fill="{hair}" opacity=".5"/>
    <path form="half" d="M0 172Q12 172 18 180C48 186 74 166 74 134C104 128 126 90 130 10L170 0L150 260L0 260" fill="{hair-dark}" opacity=".62"/>
    <path depth="8" form="half" d="M0 112Q44 106 70 120L76 146Q56 120 0 130" fill="{hair}" opacity=".9"/>
  </part>

  <part name="whiskers">
    <path strands="22 3 0 1 .4" d="M-120 50Q-130 90-134 130M-74 130Q-90 170-84 206M0 180Q0 200 0 230M74 130Q90 170 84 206M120 50Q130 90 134 130" fill="{hair-dark}" opacity=".5"/>
    <path strands="12 2.5 0 1 .35" d="M-120 70Q-126 100-126 140M-74 140Q-84 170-78 206M0 186Q0 200 0 230M74 140Q84 170 78 206M120 70Q126 100 126 140" fill="{hair-shine}" opacity=".3"/>
  </part>
</drawing>
