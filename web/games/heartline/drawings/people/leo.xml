<drawing kind="boyfriend" build="1.19 1" hand-size="1.03 1.03" lashes="lashes-short"
  skin="#f0c3a2" shade="#d49674" deep="#985638" glow="#fdddc2" blush="#ea7f68" ink="#3a241c"
  lip="#d88e7c" lip-line="#7f4034" iris="#62a4c0" brow-colour="#8a6236"
  hair="#c99c58" hair-dark="#87602f" hair-light="#e9ca88" hair-shine="#fff0c4" parting="-70"
  jaw="C137-20 137 36 131 80C128 112 122 138 106 158C86 184 60 210 40 218Q22 224 0 224"
  upper-lid="M-62 9C-48-13-24-24 2-24C28-24 50-14 66 4" lower-lid="C48 15 28 19 2 18C-24 17-44 13-62 9"
  brow="M21-29Q20-41 32-44C54-48 72-50 90-47Q106-42 118-26Q102-33 86-34C66-35 44-29 21-29Z"
  nose-size="1.06 1.07" mouth-size="1.06 .82" mouth-at="0 141" eye-size=".52 .5" crease="0 -12" blush-strength=".22"
  hair-shadow="M-60-134C-100-120-118-70-124 0L-170 0L-170-200L170-200L170 0L120 0C100-70 20-90-60-134Z"
  beard="stubble" backdrop="#8fd0f2" backdrop-deep="#5560c0">
  <portrait yaw=".16" tilt="4" gaze="-5" mouth="smile" outfit="sweater" cloth="#f0e6d6" fold="#b3a090"/>
  <beach yaw="-.14" tilt="-4" gaze="5" mouth="grin" outfit="shirt" cloth="#b4d6ee" fold="#6c8cb4"
    sky-high="#7fb0e0" sky="#ffd0b0" sky-low="#ffc080" trousers="#a89474" trousers-fold="#5c4c3c"/>
  <mirror yaw=".14" tilt="-4" gaze="7" mouth="smile" cloth="#8fb4e0" fold="#52709f"
    wall="#b09888" wall-deep="#504858" decor="bookshelf"/>
  <car yaw="-.18" tilt="4" gaze="6" mouth="smile" outfit="jacket" cloth="#c49660" fold="#7a5434"
    outside="coast" rim="#ffe0b8" sky-high="#7a90dc" sky="#ffb0a4" sky-low="#ffdc98"/>
  <cafe yaw=".12" tilt="-4" gaze="-4" mouth="grin" outfit="cardigan" cloth="#3f5c88" fold="#223454"/>

  <part name="hair-back">
    <path form="half" d="M0-224C120-228 166-140 158-40Q150 10 120 60L0 60" fill="{hair-dark}"/>
  </part>
  <part name="hair-front">
    <path form="half" d="M0-140Q80-140 108-100Q124-60 124-20L130 30L137 10L150-60L140-170L0-220" fill="{hair-dark}"/>
    <place part="lock" count="7" length=".6" guides="M-62-142C-100-140-116-100-122-66Q-130-30-156-8M-70-214C-130-220-164-160-166-110Q-172-50-156-8"/>
    <place part="lock" count="7" length=".6" guides="M20-170C80-140 112-110 122-66Q130-30 158-10M0-240C100-250 160-180 166-120Q174-50 158-10"/>
    <place part="lock" count="14" length=".55" guides="M-64-138C-40-170 0-152 30-126Q84-78 162-84M-74-212C-50-270 50-266 104-220Q150-170 162-84"/>
    <place part="tufts" width="15" lines="M-62-146C-20-196 10-90 70-74M-64-146C-100-156-110-100-100-70M-20-170C40-170 50-80 124-62M-70-208C-46-266 40-272 100-222M-110-190C-170-160-150-110-178-78M120-190C170-150 150-110 180-86"/>
    <path brush="6" d="M-63-140Q-62-180-74-212M-64-170Q-40-220 20-224M-68-180Q-110-180-136-130" fill="{hair-dark}" opacity=".7"/>
    <place part="wisps" lines="M-56-146C-10-170-10-100 24-76M-50-170C0-230 90-170 130-110"/>
    <place part="rim-light" lines="M-80-214C-140-212-166-150-167-96M-68-222Q-40-260 20-256"/>
  </part>
</drawing>
