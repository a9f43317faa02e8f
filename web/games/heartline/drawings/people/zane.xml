<drawing kind="boyfriend" build="1.17 1" hand-size="1.03 1.03" lashes="lashes-short"
  skin="#e9bd98" shade="#c6906c" deep="#84492f" glow="#f9dab9" blush="#df7f68" ink="#1b1114"
  lip="#cc8272" lip-line="#6e322c" iris="#6f4426" brow-colour="#1e161c"
  hair="#1f1b28" hair-dark="#0c0a12" hair-light="#3c3c56" hair-shine="#8088b4" parting="50"
  jaw="C138-20 139 30 132 70C127 106 122 132 108 152C86 180 56 210 34 220Q18 226 0 226"
  upper-lid="M-62 13C-48-9-22-20 4-21C30-22 52-16 68-5" lower-lid="C50 11 28 17 2 17C-24 17-44 13-62 13"
  brow="M20-28Q19-39 30-42Q60-49 88-51Q106-47 120-31Q102-38 88-39Q52-35 20-28Z" brow-lift="0 -4"
  nose-size="1 1.06" mouth-size="1 .84" mouth-at="0 141" eye-size=".54 .5" eye-gap="64" crease="2 -8" blush-strength=".15"
  hair-shadow="M46-134C20-70-80-50-124-20L-170 0L-170-200L170-200L170 0L122 0C116-70 90-110 46-134Z"
  beard="stubble" stubble=".11" earring="studs" metal="#e4e8f4" backdrop="#a98cff" backdrop-deep="#4a2378">
  <portrait yaw="-.2" tilt="-3" gaze="7" mouth="smirk" outfit="jacket" cloth="#332e40" fold="#14111c"/>
  <beach yaw=".2" tilt="4" gaze="-7" mouth="smirk" outfit="shirt" extras="pendant" cloth="#38344a" fold="#1a1726"
    sky-high="#3c3490" sky="#c4589c" sky-low="#ff9070"/>
  <mirror yaw=".2" tilt="4" gaze="5" mouth="smirk" cloth="#3d3950" fold="#1b1826"
    wall="#8888b4" wall-deep="#40447c" decor="bookshelf"/>
  <car yaw="-.22" tilt="-3" gaze="8" mouth="smirk" outfit="jacket" cloth="#3c384c" fold="#14111c" inner="#a52c46" inner-fold="#64182e"/>
  <cafe yaw="-.14" tilt="4" gaze="5" mouth="smile" outfit="roll-neck" cloth="#7d2a42" fold="#3f1424"
    wall="#8ca4b4" wall-deep="#2c3a50" china="#4c4858"/>

  <part name="hair-back">
    <path form="half" d="M0-224C120-228 156-140 150-40L118 100L0 130" fill="{hair-dark}"/>
  </part>
  <part name="hair-front">
    <path form="half" d="M0-140Q80-140 108-100Q124-60 124-20L129 30L138 12L152-60L140-170L0-220" fill="{hair-dark}"/>
    <place part="lock" count="8" length=".6" guides="M46-142C80-156 100-120 108-96Q118-66 140-46M54-222C116-234 158-170 164-124Q170-80 140-46"/>
    <place part="lock" count="15" length=".5" guides="M48-140C20-166-6-130-28-104Q-70-60-146-50M58-220C20-274-80-260-130-200Q-186-130-146-50"/>
    <place part="tufts" width="20" lines="M44-156C-10-190-56-100-14-52M20-170C-50-160-84-100-70-54M-60-170Q-120-110-116-44M50-150C90-160 104-110 84-72M-100-200Q-156-150-178-96M56-216C20-274-60-270-116-224"/>
    <path brush="4" d="M36-160C-10-176-44-110-22-66M-10-160Q-70-130-72-70M56-156Q96-150 92-94M30-196C-20-236-90-180-120-120" fill="{hair-shine}" opacity=".55"/>
    <place part="rim-light" lines="M-20-251C-100-244-160-180-162-100"/>
  </part>
</drawing>
