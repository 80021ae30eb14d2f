<?xml version="1.0"?>
<objecttypes>
 <objecttype name="Player" color="#ffc91a">
  <property name="walkSpeed" type="float" default="6" />
  <property name="runSpeed" type="float" default="10" />
  <property name="groundAcceleration" type="float" default="85" />
  <property name="airAcceleration" type="float" default="65" />
  <property name="momentumDrag" type="float" default="12" />
  <property name="gravityScale" type="float" default="2.0999999046325684" />
  <property name="jumpHeight" type="float" default="3.5999999046325684" />
  <property name="jumpCut" type="float" default="0.4000000059604645" />
  <property name="apexSpeed" type="float" default="2.5" />
  <property name="apexGravity" type="float" default="0.5" />
  <property name="maxFallSpeed" type="float" default="24" />
  <property name="coyoteTime" type="float" default="0.10000000149011612" />
  <property name="jumpBuffer" type="float" default="0.10000000149011612" />
  <property name="cornerNudge" type="float" default="0.25" />
  <property name="wallSlideSpeed" type="float" default="4" />
  <property name="wallJumpHeight" type="float" default="3" />
  <property name="wallJumpSpeed" type="float" default="9" />
  <property name="wallJumpLock" type="float" default="0.1599999964237213" />
  <property name="climbSpeed" type="float" default="5" />
  <property name="dashDistance" type="float" default="4" />
  <property name="dashSpeed" type="float" default="25" />
  <property name="dashCooldown" type="float" default="0.30000001192092896" />
  <property name="stompBounceSpeed" type="float" default="15" />
  <property name="fireCooldown" type="float" default="0.20000000298023224" />
  <property name="grabReach" type="float" default="0.699999988079071" />
  <property name="carryMass" type="float" default="3" />
  <property name="throwSpeed" type="float" default="9" />
  <property name="swimSpeed" type="float" default="4.5" />
  <property name="extraDashes" type="float" default="0" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Terrain" color="#1dff1a">
  <property name="thickness" type="string" />
  <property name="material" type="string" default="stone" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Block" color="#9bff99">
  <property name="repeatImage" type="bool" default="false" />
  <property name="material" type="string" default="stone" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Box" color="#ff5e1a">
  <property name="material" type="string" default="wood" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="mass" type="string" />
  <property name="linearDamping" type="float" default="0" />
  <property name="fixedRotation" type="bool" default="false" />
  <property name="kinematic" type="bool" default="false" />
  <property name="velocity" type="string" default="[0,0]" />
  <property name="angularVelocity" type="string" />
  <property name="angularDamping" type="string" />
  <property name="gravityScale" type="string" />
  <property name="returns" type="bool" default="false" />
  <property name="returnArea" type="string" />
  <property name="returnAreaOffset" type="string" default="[0,0]" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Gear" color="#1a94ff">
  <property name="teeth" type="int" default="12" />
  <property name="toothSize" type="string" />
  <property name="speed" type="float" default="-30" />
  <property name="material" type="string" default="metal" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Slime" color="#ff1a57">
  <property name="size" type="string" />
  <property name="speed" type="float" default="2" />
  <property name="health" type="int" default="1" />
  <property name="facing" type="string" default="left" propertytype="facing" />
  <property name="waits" type="bool" default="false" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Trigger" color="#ffe799">
  <property name="message" type="string" />
  <property name="mount" type="object" />
  <property name="action" type="string" default="toggle" propertytype="action" />
  <property name="gravity" type="string" />
  <property name="target" type="object" />
  <property name="reverse" type="bool" default="false" />
  <property name="showWires" type="bool" default="false" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Coin" color="#a88308">
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Spikes" color="#ff99b4">
  <property name="mount" type="object" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Checkpoint" color="#c2ab61">
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Goal" color="#fffb1a">
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Scenery" color="#ff1ae8">
  <property name="sprite" type="string" default="bush" propertytype="sprite" />
  <property name="mount" type="object" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Ball" color="#ffb899">
  <property name="material" type="string" default="rubber" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="mass" type="string" />
  <property name="linearDamping" type="float" default="0" />
  <property name="fixedRotation" type="bool" default="false" />
  <property name="kinematic" type="bool" default="false" />
  <property name="velocity" type="string" default="[0,0]" />
  <property name="angularVelocity" type="string" />
  <property name="angularDamping" type="string" />
  <property name="gravityScale" type="string" />
  <property name="returns" type="bool" default="false" />
  <property name="returnArea" type="string" />
  <property name="returnAreaOffset" type="string" default="[0,0]" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Platform" color="#99cfff">
  <property name="path" type="object" />
  <property name="speed" type="float" default="2" />
  <property name="pause" type="float" default="0" />
  <property name="material" type="string" default="metal" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Ladder" color="#0ba808">
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="SeeSaw" color="#a83808">
  <property name="limit" type="float" default="25" />
  <property name="mass" type="float" default="4" />
  <property name="material" type="string" default="wood" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Bridge" color="#63c261">
  <property name="planks" type="int" default="10" />
  <property name="sag" type="float" default="0.6" />
  <property name="plankMass" type="float" default="1" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Pendulum" color="#c27e61">
  <property name="length" type="float" default="4" />
  <property name="radius" type="float" default="0.8" />
  <property name="angle" type="float" default="45" />
  <property name="material" type="string" default="metal" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Conveyor" color="#085ea8">
  <property name="speed" type="float" default="3" />
  <property name="material" type="string" default="stone" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Spring" color="#6195c2">
  <property name="height" type="float" default="7" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Fan" color="#1a62ff">
  <property name="range" type="float" default="7" />
  <property name="strength" type="float" default="55" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Crumble" color="#1aff47">
  <property name="delay" type="float" default="0.5" />
  <property name="returnAfter" type="float" default="3" />
  <property name="material" type="string" default="stone" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Switch" color="#1affd9">
  <property name="mount" type="object" />
  <property name="weight" type="float" default="0.5" />
  <property name="latch" type="bool" default="false" />
  <property name="target" type="object" />
  <property name="reverse" type="bool" default="false" />
  <property name="showWires" type="bool" default="true" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Door" color="#99b9ff">
  <property name="travel" type="string" />
  <property name="speed" type="float" default="5" />
  <property name="material" type="string" default="metal" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Barrel" color="#ff901a">
  <property name="blastRadius" type="float" default="4" />
  <property name="blastSpeed" type="float" default="26" />
  <property name="impactSpeed" type="float" default="16" />
  <property name="material" type="string" default="wood" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="mass" type="string" />
  <property name="linearDamping" type="float" default="0" />
  <property name="fixedRotation" type="bool" default="false" />
  <property name="kinematic" type="bool" default="false" />
  <property name="velocity" type="string" default="[0,0]" />
  <property name="angularVelocity" type="string" />
  <property name="angularDamping" type="string" />
  <property name="gravityScale" type="string" />
  <property name="returns" type="bool" default="false" />
  <property name="returnArea" type="string" />
  <property name="returnAreaOffset" type="string" default="[0,0]" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Portal" color="#083ba8">
  <property name="target" type="object" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Moth" color="#a80833">
  <property name="size" type="string" />
  <property name="speed" type="float" default="3.5" />
  <property name="health" type="int" default="1" />
  <property name="sight" type="float" default="8" />
  <property name="waits" type="bool" default="false" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Sign" color="#fffd99">
  <property name="text" type="string" default="Hello" />
  <property name="paged" type="bool" default="false" />
  <property name="showWithin" type="string" />
  <property name="keys" type="string" propertytype="keys" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Chute" color="#ffce99">
  <property name="mount" type="object" />
  <property name="drops" type="string" default="Box" propertytype="drops" />
  <property name="material" type="string" propertytype="Chute.material" />
  <property name="width" type="float" default="1" />
  <property name="velocity" type="string" default="[0,0]" />
  <property name="interval" type="float" default="2" />
  <property name="delay" type="float" default="0" />
  <property name="limit" type="int" default="1" />
  <property name="lifetime" type="float" default="0" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Icicle" color="#c2617b">
  <property name="delay" type="float" default="0.4" />
  <property name="range" type="float" default="8" />
  <property name="returnAfter" type="float" default="2" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Snuffer" color="#ff1a25">
  <property name="size" type="string" />
  <property name="range" type="float" default="10" />
  <property name="speed" type="float" default="4.5" />
  <property name="health" type="int" default="3" />
  <property name="target" type="object" />
  <property name="reverse" type="bool" default="false" />
  <property name="showWires" type="bool" default="true" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Polygon" color="#a85b08">
  <property name="material" type="string" default="wood" propertytype="material" />
  <property name="friction" type="string" />
  <property name="restitution" type="string" />
  <property name="density" type="string" />
  <property name="colliderOffset" type="string" />
  <property name="collisionLayer" type="string" propertytype="collisionLayer" />
  <property name="collisionMask" type="string" propertytype="collisionMask" />
  <property name="oneWay" type="bool" default="false" />
  <property name="sensor" type="bool" default="false" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="mass" type="string" />
  <property name="linearDamping" type="float" default="0" />
  <property name="fixedRotation" type="bool" default="false" />
  <property name="kinematic" type="bool" default="false" />
  <property name="velocity" type="string" default="[0,0]" />
  <property name="angularVelocity" type="string" />
  <property name="angularDamping" type="string" />
  <property name="gravityScale" type="string" />
  <property name="returns" type="bool" default="false" />
  <property name="returnArea" type="string" />
  <property name="returnAreaOffset" type="string" default="[0,0]" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Hinge" color="#661aff">
  <property name="a" type="object" />
  <property name="b" type="object" />
  <property name="collide" type="bool" default="false" />
  <property name="breakForce" type="string" />
  <property name="limits" type="string" />
  <property name="motorSpeed" type="string" />
  <property name="motorTorque" type="float" default="1000" />
  <property name="idle" type="string" default="hold" propertytype="idle" />
  <property name="hertz" type="float" default="0" />
  <property name="damping" type="float" default="0" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Slider" color="#bb99ff">
  <property name="a" type="object" />
  <property name="b" type="object" />
  <property name="collide" type="bool" default="false" />
  <property name="breakForce" type="string" />
  <property name="axis" type="string" default="[1,0]" />
  <property name="limits" type="string" />
  <property name="motorSpeed" type="string" />
  <property name="motorForce" type="float" default="1000" />
  <property name="idle" type="string" default="hold" propertytype="idle" />
  <property name="hertz" type="float" default="0" />
  <property name="damping" type="float" default="0" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Wheel" color="#3e08a8">
  <property name="a" type="object" />
  <property name="b" type="object" />
  <property name="collide" type="bool" default="false" />
  <property name="breakForce" type="string" />
  <property name="axis" type="string" default="[0,1]" />
  <property name="limits" type="string" />
  <property name="motorSpeed" type="string" />
  <property name="motorTorque" type="float" default="1000" />
  <property name="idle" type="string" default="hold" propertytype="idle" />
  <property name="hertz" type="float" default="8" />
  <property name="damping" type="float" default="0.7" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Weld" color="#8161c2">
  <property name="a" type="object" />
  <property name="b" type="object" />
  <property name="collide" type="bool" default="false" />
  <property name="breakForce" type="string" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Rod" color="#981aff">
  <property name="a" type="object" />
  <property name="b" type="object" />
  <property name="collide" type="bool" default="false" />
  <property name="breakForce" type="string" />
  <property name="length" type="string" />
  <property name="hertz" type="float" default="0" />
  <property name="damping" type="float" default="0" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Rope" color="#d199ff">
  <property name="a" type="object" />
  <property name="b" type="object" />
  <property name="collide" type="bool" default="false" />
  <property name="breakForce" type="string" />
  <property name="length" type="string" />
  <property name="motorSpeed" type="string" />
  <property name="motorForce" type="float" default="1000" />
  <property name="idle" type="string" default="hold" propertytype="idle" />
  <property name="flammable" type="bool" default="false" />
  <property name="melts" type="bool" default="false" />
  <property name="burnTime" type="float" default="2" />
  <property name="limits" type="string" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Lever" color="#99ffee">
  <property name="mount" type="object" />
  <property name="thrown" type="bool" default="false" />
  <property name="target" type="object" />
  <property name="reverse" type="bool" default="false" />
  <property name="showWires" type="bool" default="true" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Key" color="#08a88e">
  <property name="mount" type="object" />
  <property name="target" type="object" />
  <property name="reverse" type="bool" default="false" />
  <property name="showWires" type="bool" default="true" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Logic" color="#61c2b2">
  <property name="rule" type="string" default="all" propertytype="rule" />
  <property name="seconds" type="float" default="1" />
  <property name="count" type="int" default="2" />
  <property name="order" type="object" />
  <property name="mount" type="object" />
  <property name="target" type="object" />
  <property name="reverse" type="bool" default="false" />
  <property name="showWires" type="bool" default="true" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Water" color="#99ffad">
  <property name="mount" type="object" />
  <property name="density" type="float" default="2" />
  <property name="current" type="string" default="[0,0]" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Brazier" color="#1af4ff">
  <property name="mount" type="object" />
  <property name="lit" type="bool" default="false" />
  <property name="target" type="object" />
  <property name="reverse" type="bool" default="false" />
  <property name="showWires" type="bool" default="true" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Beetle" color="#ff999e">
  <property name="size" type="string" />
  <property name="speed" type="float" default="1.5" />
  <property name="health" type="int" default="1" />
  <property name="facing" type="string" default="left" propertytype="facing" />
  <property name="returns" type="bool" default="false" />
  <property name="returnArea" type="string" />
  <property name="returnAreaOffset" type="string" default="[0,0]" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Lobber" color="#a80810">
  <property name="size" type="string" />
  <property name="speed" type="float" default="1" />
  <property name="health" type="int" default="1" />
  <property name="facing" type="string" default="left" propertytype="facing" />
  <property name="sight" type="float" default="12" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="Ember" color="#a8a608">
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="WeakPoint" color="#99faff">
  <property name="mount" type="object" />
  <property name="hurtBy" type="string" default="blow,blast" propertytype="hurtBy" />
  <property name="momentum" type="float" default="12" />
  <property name="health" type="int" default="1" />
  <property name="target" type="object" />
  <property name="reverse" type="bool" default="false" />
  <property name="showWires" type="bool" default="true" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="BackWall" color="#ff99f5">
  <property name="style" type="string" default="rock" propertytype="style" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
 <objecttype name="CameraZone" color="#c2c061">
  <property name="offset" type="string" default="[0,0]" />
  <property name="holds" type="bool" default="false" />
  <property name="frozen" type="bool" default="false" />
 </objecttype>
</objecttypes>
