<!-- Each mouth has a "-shade" part, which is drawn blurred on the skin beneath it. -->
<drawing>
  <part name="smile">
    <path form="half" d="M0-12Q7-17 14-16C26-14 40-9 55-13C44 9 26 24 0 24" fill="{lip}"/>
    <path form="half" d="M0-12Q7-17 14-16C26-14 40-9 55-13Q28 4 0 4" fill="{lip-line}" opacity=".3"/>
    <path brush="4" d="M-62-18C-44 0-22 0-12 2Q0 5 12 2C22 0 44 0 62-18" fill="{lip-line}"/>
    <path brush="5" d="M-22 10Q-6 15 12 12" fill="#fff" opacity=".33"/>
  </part>
  <part name="smile-shade">
    <path brush="9" d="M-28 26Q2 38 30 25M56-28Q68-18 62-6M-56-28Q-66-18-61-7M3-36Q5-26 2-14" fill="{shade}"/>
  </part>

  <part name="smirk">
    <path d="M-51-6C-36-6-26-16-14-16Q-6-16 0-12Q7-18 14-18C28-16 40-12 55-18C44 8 28 25 0 25C-24 25-38 12-51-6Z" fill="{lip}"/>
    <path d="M-51-6C-36-6-26-16-14-16Q-6-16 0-12Q7-18 14-18C28-16 40-12 55-18Q10 12-51-6Z" fill="{lip-line}" opacity=".3"/>
    <path brush="3.5" d="M-56-8C-38 2-22 0-12 1Q0 5 12 0C24-1 46-4 62-23" fill="{lip-line}"/>
    <path brush="5" d="M-22 11Q-6 15 12 11" fill="#fff" opacity=".33"/>
  </part>
  <part name="smirk-shade">
    <path brush="9" d="M-28 27Q2 39 30 24M46-44Q72-26 64-4M-52-12Q-58-5-55 3M3-36Q5-26 2-14" fill="{shade}"/>
  </part>

  <part name="grin">
    <path form="half" d="M0-15Q7-20 15-19C30-17 44-14 60-18C50 14 30 35 0 35" fill="{lip}"/>
    <path form="half" d="M0-5C18-7 40-9 58-17C44 8 24 18 0 18" fill="{lip-line}"/>
    <linearGradient id="w"><stop stop-color="{deep}"/><stop offset=".2" stop-color="{white}"/><stop offset=".7" stop-color="{white}"/><stop offset="1" stop-color="{deep}"/></linearGradient>
    <path form="half" d="M0-4C18-6 36-8 52-13Q40 13 0 13" fill="url(#w)"/>
    <path brush="3" d="M-64-21C-40-8-20-7 0-5C20-7 40-8 64-21" fill="{lip-line}"/>
    <path brush="4" d="M-22 23Q-6 28 12 25" fill="#fff" opacity=".3"/>
  </part>
  <part name="grin-shade">
    <path brush="8" d="M-26 37Q2 48 28 36M56-40Q76-22 66 4M-56-40Q-74-22-66 2" fill="{shade}"/>
  </part>
</drawing>
