<drawing kind="boyfriend" build="1.24 1" lashes="lashes-short"
  skin="#f0c3a2" shade="#d49674" deep="#985638" glow="#fdddc2" blush="#ea7f68" ink="#3a241c"
  lip="#d88e7c" lip-line="#7f4034" iris="#62a4c0" brow-colour="#8a6236"
  hair="#c99c58" hair-dark="#87602f" hair-light="#e9ca88" hair-shine="#fff0c4" parting="-70"
  jaw="C138-20 138 40 132 84C129 120 124 146 108 166C88 190 62 216 42 223Q22 228 0 228"
  upper-lid="M-62 9C-48-13-24-24 2-24C28-24 50-14 66 4" lower-lid="C48 15 28 19 2 18C-24 17-44 13-62 9"
  brow="M21-29Q20-41 32-44C54-48 72-50 90-47Q106-42 118-26Q102-33 86-34C66-35 44-29 21-29Z"
  nose-size="1.06 1.07" mouth-size="1.04 .76" mouth-at="0 143" eye-size=".52 .5" crease="0 -12" blush-strength=".22"
  hair-shadow="M-60-134C-100-120-118-70-124 0L-170 0L-170-200L170-200L170 0L120 0C100-70 20-90-60-134Z"
  beard="stubble" backdrop="#8fd0f2" backdrop-deep="#5560c0">
  <portrait yaw=".16" tilt="4" gaze="-5" mouth="smile" outfit="sweater" cloth="#f0e6d6" fold="#b3a090"/>
  <beach yaw="-.14" tilt="-4" gaze="5" mouth="grin" outfit="shirt" cloth="#b4d6ee" fold="#6c8cb4"/>
  <mirror yaw=".14" tilt="-4" gaze="7" mouth="smile" cloth="#8fb4e0" fold="#52709f"/>
  <car yaw="-.18" tilt="4" gaze="6" mouth="smile" outfit="jacket" cloth="#c49660" fold="#7a5434"/>
  <cafe yaw=".12" tilt="-4" gaze="-4" mouth="grin" outfit="cardigan" cloth="#3f5c88" fold="#223454"/>

  <part name="hair-back">
    <path form="half" d="M0-224C120-228 166-140 162-40C166 30 140 90 128 140L0 130" fill="{hair-dark}"/>
  </part>
  <part name="hair-front">
    <path form="half" d="M0-140Q80-140 108-100Q124-60 122-20L128 36L138 30L150-60L140-170L0-220" fill="{hair-dark}"/>
    <place part="lock" count="8" length=".6" guides="M-62-142C-100-140-116-100-122-66Q-130-26-166 0M-70-216C-130-222-166-160-168-110Q-176-50-166 0"/>
    <place part="lock" count="8" length=".6" guides="M20-170C80-140 112-110 122-66Q130-26 170-4M0-240C100-256 164-180 170-120Q180-50 170-4"/>
    <place part="lock" count="13" length=".55" guides="M-64-140C-40-170 0-150 30-122Q80-76 150-84M-74-214C-50-274 50-268 104-222Q160-170 150-84"/>
    <place part="tufts" width="17" lines="M-60-150C-10-190 10-90 76-70M-64-146C-100-150-104-100-98-70M-60-220C-30-280 40-280 96-250M120-200Q170-150 192-130M-140-170Q-166-110-190-90M150-90Q160-50 190-40"/>
    <place part="wisps" lines="M-56-146C-10-160-6-100 30-70M-50-170C0-230 90-170 130-110"/>
    <place part="rim-light" lines="M-80-216C-140-214-168-150-170-90M-68-222Q-40-262 20-258"/>
  </part>
</drawing>
