<?xml version="1.0" encoding="UTF-8"?>
<!-- A board of the 1970s: few flat inks on buff card, a firm grid, and sans-serif type. -->
<theme paper="#f3ecd6" ink="#23211d">
  <grid color="#23211d99" width="0.015"/>
  <coast color="#1f5f8b" width="0.026" shallows="#ffffff24"/>
  <regions fill="0.7" tint="0.1" band="0.75" color="#23211d" width="0.034"/>

  <text for="place" font="Linux Biolinum O, sans-serif Bold" size="0.31" color="#181613" halo="#f6f0dcf0"/>
  <text for="region" font="Linux Biolinum O, sans-serif Bold" color="#9c2a1e" halo="#f6f0dcb0"/>
  <text for="water" font="Linux Biolinum O, sans-serif Italic" color="#174f78" halo="#f6f0dc90"/>
  <text for="ids" size="0.15" color="#23211de0"/>
  <text for="numbers" color="#b3261a" halo="#ffffff"/>
  <text for="title" font="Linux Biolinum O, sans-serif Bold" color="#23211d"/>
  <text for="legend" font="Linux Biolinum O, sans-serif" size="0.31" color="#23211d"/>

  <terrain symbol="plains" color="#efe6c6" density="0"/>
  <terrain symbol="farmland" color="#ece0ac"/>
  <terrain symbol="steppe" color="#ebdfb4" density="0.5"/>
  <terrain symbol="scrub" color="#dddcb0"/>
  <terrain symbol="forest" color="#a4c486"/>
  <terrain symbol="conifers" color="#8ab483"/>
  <terrain symbol="jungle" color="#7db472"/>
  <terrain symbol="hills" color="#dfc38c"/>
  <terrain symbol="mountain" color="#c39d6c"/>
  <terrain symbol="swamp" color="#bdd3b8"/>
  <terrain symbol="marsh" color="#d0dfc3"/>
  <terrain symbol="desert" color="#f3dc9c"/>
  <terrain symbol="town" color="#d5cdbb"/>
  <terrain symbol="sea" color="#a3cfe6" density="0"/>
  <terrain symbol="lake" color="#a3cfe6" density="0"/>
  <terrain symbol="ocean" color="#86bcdc" density="0"/>

  <side symbol="river" color="#3f8fc6" meander="0.06">
    <stroke width="0.135" color="#1f5f8b" mix="1"/>
    <stroke width="0.095" color="#ffffff" mix="0.35"/>
  </side>
  <side symbol="stream" color="#3f8fc6"/>
  <path symbol="river" color="#3f8fc6">
    <stroke width="0.135" color="#1f5f8b" mix="1"/>
    <stroke width="0.095" color="#ffffff" mix="0.35"/>
  </path>
  <path symbol="road" color="#b8392a" meander="0">
    <stroke width="0.09" color="#f6f0dc" mix="1"/>
    <stroke width="0.056"/>
  </path>
  <path symbol="trail" color="#8a3a26"/>
</theme>
