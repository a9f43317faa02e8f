<drawing kind="boyfriend" build="1.3 1" lashes="lashes-short"
  skin="#d9a27c" shade="#b57654" deep="#763f28" glow="#efc09b" blush="#d56a54" ink="#281611"
  lip="#c27c6a" lip-line="#632c24" iris="#8c8a48" brow-colour="#3b2418"
  hair="#55351f" hair-dark="#2d1a12" hair-light="#7c5230" hair-shine="#bd8f5e" parting="70"
  jaw="C140-20 140 40 136 84C134 120 130 150 114 172C94 196 68 216 46 223Q22 228 0 228"
  upper-lid="M-62 8C-48-11-24-21 2-21C28-21 50-13 66 4" lower-lid="C48 15 28 19 2 18C-24 17-44 13-62 8"
  brow="M19-25Q18-39 30-42C54-45 72-48 90-45Q108-40 120-23Q102-30 86-30C66-31 44-25 19-25Z"
  nose-size="1.14 1.08" mouth-size="1 .78" mouth-at="0 146" eye-size=".52 .5" crease="0 -12" blush-strength=".22"
  hair-shadow="M0-122C-100-130-116-70-124 0L-170 0L-170-200L170-200L170 0L120 0C112-90 90-126 0-122Z"
  beard="stubble" marks="" backdrop="#9fcf9a" backdrop-deep="#2c6a7c">
  <portrait yaw=".14" tilt="-3" gaze="-5" mouth="smile" outfit="shirt" cloth="#a9503a" fold="#66291f" inner="#3a3a44" inner-fold="#22222a"/>
  <beach yaw=".18" tilt="-4" gaze="-6" mouth="smile" outfit="sweater" cloth="#ece2d0" fold="#ab948a"/>
  <mirror yaw=".12" tilt="4" gaze="7" mouth="smile" cloth="#6f8560" fold="#3c4c36"/>
  <car yaw="-.16" tilt="3" gaze="5" mouth="grin" outfit="shirt" cloth="#5c82ac" fold="#2f4668"/>
  <cafe yaw="-.14" tilt="-3" gaze="5" mouth="smile" outfit="cardigan" cloth="#587054" fold="#2e3e2e"/>

  <part name="hair-back">
    <path form="half" d="M0-220C120-224 154-140 150-40L118 100L0 130" fill="{hair-dark}"/>
  </part>
  <part name="hair-front">
    <path form="half" d="M0 186Q14 186 20 180C50 190 76 160 70 132C90 124 120 90 126 10L138 0C146 70 142 140 122 182C96 226 54 250 0 250" fill="{hair}" opacity=".93"/>
    <path depth="8" form="half" d="M0 114Q10 108 22 110C46 112 68 118 74 144Q56 128 30 130Q12 132 0 128" fill="{hair}"/>
    <path strands="26 6 0 1 .5" d="M-130 40Q-128 110-126 170M-84 130Q-90 180-76 226M0 190Q0 220 0 256M84 130Q90 180 76 226M130 40Q128 110 126 170" fill="{hair-dark}" opacity=".7"/>
    <path strands="20 3 0 1 .4" d="M-130 60Q-128 110-122 170M-84 130Q-90 180-76 220M0 190Q0 220 0 246M84 130Q90 180 76 220M130 60Q128 110 122 170" fill="{hair-shine}" opacity=".4"/>
    <path form="half" d="M0-132Q60-146 100-126Q104-90 122-56L126 30L138 20L153-60L142-160L0-220" fill="{hair-dark}"/>
    <place part="lock" count="5" length=".7" guides="M84-134Q120-110 140-30M84-212Q170-180 150-50"/>
    <place part="lock" count="15" length=".55" guides="M-100-120C-124-124-140-100-146-50M-20-128C-50-180-120-190-160-120M50-134C30-230-60-250-140-190M92-132C130-230 30-280-70-250"/>
    <place part="tufts" width="30" lines="M80-136C70-230 0-250-110-236M30-130C10-200-70-220-158-176M-30-128Q-80-190-170-130M100-170Q90-250 10-272"/>
    <path strands="14 4 0 1 .5" d="M-60-126C-90-150-130-140-150-100M20-134C0-200-70-220-140-176M92-140C100-230 30-264-60-250" fill="{hair-shine}" opacity=".45"/>
    <path strands="9 7 0 1 .6" d="M-60-126C-90-150-130-140-150-100M20-134C0-200-70-220-140-176M92-140C100-230 30-264-60-250" fill="{hair-dark}" opacity=".7"/>
  </part>
</drawing>
