<drawing kind="girlfriend"
  skin="#f8d5bf" shade="#e3ad9a" deep="#ab614c" glow="#ffe9da" blush="#f28a74" ink="#3d211a"
  lip="#c9695e" lip-line="#873830" iris="#7fb07c" brow-colour="#8e4428"
  hair="#a3411f" hair-dark="#5c1f14" hair-light="#d06a34" hair-shine="#f9ab6c" parting="10"
  jaw="C133-20 134 30 128 74C124 126 100 160 52 196Q28 213 0 213"
  upper-lid="M-64 10C-48-12-24-24 4-24C30-24 52-14 67 2" lower-lid="C50 16 28 22 2 21C-24 20-44 14-64 10"
  brow="M24-36Q24-45 34-47C54-52 72-56 88-53Q104-48 117-33Q100-43 86-44C66-44 46-38 24-36Z"
  nose-size=".88 1.04" mouth-size="1.02 1" mouth-at="0 138" eye-size=".52 .49" crease="0 -18"
  hair-shadow="M8-146C-40-120-104-90-124 0L-170 0L-170-200L170-200L170 20L120 20C104-80 60-110 8-146Z"
  blush-strength=".28" marks="freckles" earring="studs" backdrop="#8fd6c6" backdrop-deep="#3d5fa8">
  <portrait yaw="-.2" tilt="-4" gaze="7" mouth="smile" outfit="cardigan" cloth="#5f8a6c" fold="#33543f"/>
  <beach yaw="-.18" tilt="5" gaze="6" mouth="smile" outfit="cardigan" extras="pendant" cloth="#f4e6cf" fold="#b89684" inner="#4f9a9a" inner-fold="#326c74"
    sky-high="#7fb0e0" sky="#ffd0b0" sky-low="#ffc080"/>
  <mirror yaw=".16" tilt="4" gaze="6" mouth="smile" cloth="#9dc0a4" fold="#587f6a"
    wall="#b48c7c" wall-deep="#5c4048"/>
  <car yaw="-.12" tilt="-5" gaze="4" mouth="smirk" outfit="shirt" cloth="#6f9ac8" fold="#3a5680"
    outside="coast" rim="#ffe0b8" sky-high="#7a90dc" sky="#ffb0a4" sky-low="#ffdc98"/>
  <cafe yaw="-.18" tilt="4" gaze="6" mouth="grin" outfit="sweater" cloth="#41649a" fold="#243a62"/>

  <part name="hair-back">
    <path d="M0-226C-130-230-174-130-168-20C-170 80-150 140-160 230Q-90 230-50 170L70 170C110 110 160 50 166-20C174-130 130-230 0-226Z" fill="{hair-dark}"/>
  </part>
  <part name="plait">
    <path d="M-4 52C-30 34-56 4-40-40C-30-20-6-14 12 14ZM-4 86C30 66 58 36 42-8C30 12 6 20-14 50Z" fill="url(#h)" stroke="{hair-dark}" stroke-width="4"/>
    <path brush="4" d="M-38-18Q-30 14-6 32M-26-14Q-10 4 0 16M40 14Q30 48 4 68M26 20Q10 36-2 52" fill="{hair-shine}" opacity=".55"/>
  </part>
  <part name="hair-front">
    <path brush="26" d="M-164 470Q-206 560-176 640M-164 470Q-150 570-186 620M-164 470Q-136 550-150 620" fill="{hair}"/>
    <path d="M-164 200Q-176 380-166 520" fill="none" stroke="{hair-dark}" stroke-width="40" stroke-linecap="round"/>
    <g id="p" transform="translate(-164 200)" turn="0"><place part="plait"/></g>
    <use href="#p" transform="translate(-32 292)scale(.8)"/>
    <use href="#p" transform="translate(-20 222)scale(.9)"/>
    <use href="#p" transform="translate(-8 140)"/>
    <use href="#p" transform="translate(-5 70)"/>
    <use href="#p"/>
    <place part="lock" count="11" length=".5" guides="M6-156C50-150 90-110 112-70Q128-36 140-6M8-226C90-248 160-190 176-110Q186-40 152-10"/>
    <place part="lock" count="14" length=".36" guides="M8-156C-36-152-80-112-106-70C-130-30-130 30-134 80C-136 130-100 170-160 250M12-226C-80-252-160-196-178-110C-190-50-186 10-196 70C-208 130-230 190-160 250"/>
    <place part="tufts" width="10" lines="M8-158C90-130 130-60 122 30C118 70 128 100 116 140M4-158C-70-130-122-50-116 40C-112 90-126 120-112 160"/>
    <path brush="6" d="M7-154Q12-190 10-226M8-180Q-40-184-80-140M10-196Q60-200 100-160" fill="{hair-dark}" opacity=".7"/>
    <place part="wisps" lines="M30-234C130-254 196-150 190-60"/>
    <place part="rim-light" lines="M-30-233C-120-230-176-160-184-60M-192 50Q-216 130-208 184"/>
  </part>
</drawing>
