<drawing kind="girlfriend"
  skin="#f7d3bd" shade="#e0a691" deep="#a8604f" glow="#ffe8da" blush="#f0847f" ink="#3a2220"
  lip="#dd8381" lip-line="#8c3a40" iris="#74b1d4" brow-colour="#a3764b"
  hair="#d9b074" hair-dark="#9a6c3c" hair-light="#f1d7a2" hair-shine="#fff6da" parting="-40"
  jaw="C136-20 136 30 128 70C120 124 94 160 50 194Q26 211 0 211"
  upper-lid="M-64 12C-50-14-24-28 4-28C30-28 52-18 66-2" lower-lid="C50 14 28 21 2 20C-24 19-44 14-64 12"
  brow="M25-36Q26-44 36-46C54-52 72-56 86-54Q104-50 116-34Q100-45 85-46C66-46 46-38 25-36Z"
  nose-size=".92 1" eye-size=".53 .52"
  hair-shadow="M-20-140C-50-90-110-60-116 60L-170 60L-170-200L170-200L170 90L120 90C110-30 60-70-20-140Z"
  ears="" backdrop="#f3a3bd" backdrop-deep="#7a5bc4">
  <portrait yaw="-.16" tilt="5" gaze="5" mouth="smile" outfit="sweater" extras="pendant" cloth="#f1e4ee" fold="#b49cc0"/>
  <beach yaw=".18" tilt="-6" gaze="-6" mouth="grin" outfit="shirt" cloth="#a9cdf0" fold="#6886b8"/>
  <mirror yaw=".12" tilt="5" gaze="7" mouth="smile" cloth="#d9c4f2" fold="#9a80c4"/>
  <car yaw="-.2" tilt="4" gaze="7" mouth="smile" outfit="cardigan" cloth="#f0b9c4" fold="#a8708c"/>
  <cafe yaw=".1" tilt="-5" gaze="-3" mouth="smile" outfit="roll-neck" cloth="#f5ead8" fold="#bfa588"
    wall="#9cb08c" wall-deep="#30463c" china="#f4b8c0"/>

  <part name="hair-back">
    <path d="M0-232C-130-236-180-130-184 0C-196 120-240 200-226 320L-180 440L190 440L230 320C240 200 200 120 190 0C186-130 130-236 0-232Z" fill="{hair-dark}"/>
    <path form="pair" brush="30" d="M110 40C120 160 50 230 84 380M140 100Q100 220 130 340" fill="{ink}" opacity=".22"/>
  </part>
  <part name="hair-front">
    <path brush="54" d="M136 290C110 420 90 500 160 600M-140 290C-120 420-110 500-170 580" fill="{fold}" opacity=".5"/>
    <place part="lock" count="6" length=".36" guides="M150-60C170 40 130 110 116 190C104 270 160 300 140 380C126 440 100 480 150 560M166-110C210 0 196 70 222 150C252 240 270 270 250 350C230 430 250 480 150 560"/>
    <place part="lock" count="6" length=".36" guides="M-146-60C-166 40-134 110-122 190C-110 270-166 300-150 380C-136 440-120 470-176 540M-162-110C-206 0-192 70-218 150C-246 240-266 270-246 350C-226 430-250 470-176 540"/>
    <place part="lock" count="12" length=".36" guides="M-26-152C10-146 40-104 84-74C130-40 126 30 140 80C156 140 204 180 164 300M-34-232C60-262 150-214 178-120C198-60 186 0 200 60C216 130 240 200 164 300"/>
    <place part="lock" count="9" length=".36" guides="M-24-152C-56-150-78-114-100-80C-130-34-124 30-138 80C-152 140-200 180-164 290M-30-232C-100-246-156-196-176-116C-192-56-182 0-196 60C-212 130-234 200-164 290"/>
    <place part="tufts" width="13" lines="M-24-154C40-150 50-60 136-40M-28-154C-100-140-100-30-150 20M190 90C250 190 290 260 250 400M-190 90C-240 190-284 250-250 390M236 380Q236 490 200 560M-234 370Q-236 470-214 540"/>
    <path brush="6" d="M-25-150Q-34-190-32-230M-28-174Q20-184 60-140M-32-204Q20-220 70-190M-30-180Q-70-180-100-136" fill="{hair-dark}" opacity=".7"/>
    <place part="wisps" lines="M-24-152C30-130 40-70 104-44M-60-238C-160-244-200-130-196 0M150 60C110 150 130 200 112 280"/>
    <place part="rim-light" lines="M-50-234C-130-232-176-160-184-50M-200 80C-220 160-262 230-252 310"/>
  </part>
</drawing>
