<?xml version="1.0"?>
<tileset version="1.8" name="entities" tilewidth="576" tileheight="480" tilecount="102" columns="0">
 <tile id="3608" type="Slime">
  <properties>
   <property name="cogwick.standIn" value="52.8, 38.4" />
  </properties>
  <image width="53" height="39" source="entities/Slime.png" />
 </tile>
 <tile id="28685" type="Spikes">
  <properties>
   <property name="cogwick.standIn" value="48, 24" />
  </properties>
  <image width="48" height="24" source="entities/Spikes.png" />
 </tile>
 <tile id="20726" type="Moth">
  <properties>
   <property name="cogwick.standIn" value="33.6, 33.6" />
  </properties>
  <image width="58" height="66" source="entities/Moth.png" />
 </tile>
 <tile id="39385" type="Icicle">
  <properties>
   <property name="cogwick.standIn" value="28.8, 62.4" />
  </properties>
  <image width="29" height="63" source="entities/Icicle.png" />
 </tile>
 <tile id="66947" type="Snuffer">
  <properties>
   <property name="cogwick.standIn" value="144, 134.4" />
  </properties>
  <image width="144" height="181" source="entities/Snuffer.png" />
 </tile>
 <tile id="23001" type="Beetle">
  <properties>
   <property name="cogwick.standIn" value="57.6, 38.4" />
  </properties>
  <image width="70" height="43" source="entities/Beetle.png" />
 </tile>
 <tile id="51572" type="Lobber">
  <properties>
   <property name="cogwick.standIn" value="57.6, 57.6" />
  </properties>
  <image width="98" height="73" source="entities/Lobber.png" />
 </tile>
 <tile id="6741" type="Block">
  <properties>
   <property name="cogwick.standIn" value="48, 48" />
  </properties>
  <image width="48" height="48" source="entities/Block.png" />
 </tile>
 <tile id="72750" type="Ladder">
  <properties>
   <property name="cogwick.standIn" value="38.4, 192" />
  </properties>
  <image width="39" height="192" source="entities/Ladder.png" />
 </tile>
 <tile id="42316" type="Crumble">
  <properties>
   <property name="cogwick.standIn" value="96, 24" />
  </properties>
  <image width="96" height="24" source="entities/Crumble.png" />
 </tile>
 <tile id="27623" type="Water">
  <properties>
   <property name="cogwick.standIn" value="288, 144" />
  </properties>
  <image width="288" height="144" source="entities/Water.png" />
 </tile>
 <tile id="32939" type="Hinge">
  <properties>
   <property name="cogwick.standIn" value="24, 24" />
  </properties>
  <image width="27" height="27" source="entities/Hinge.png" />
 </tile>
 <tile id="31599" type="Slider">
  <properties>
   <property name="cogwick.standIn" value="26.88, 19.2" />
  </properties>
  <image width="131" height="20" source="entities/Slider.png" />
 </tile>
 <tile id="96335" type="Wheel">
  <properties>
   <property name="cogwick.standIn" value="19.2, 19.2" />
  </properties>
  <image width="20" height="20" source="entities/Wheel.png" />
 </tile>
 <tile id="60886" type="Weld">
  <properties>
   <property name="cogwick.standIn" value="24, 24" />
  </properties>
  <image width="27" height="27" source="entities/Weld.png" />
 </tile>
 <tile id="73879" type="Player">
  <properties>
   <property name="cogwick.standIn" value="38.4, 76.8" />
  </properties>
  <image width="66" height="85" source="entities/Player.png" />
 </tile>
 <tile id="71764" type="Trigger">
  <properties>
   <property name="cogwick.standIn" value="96, 96" />
  </properties>
  <image width="96" height="96" source="entities/Trigger.png" />
 </tile>
 <tile id="11203" type="Coin">
  <properties>
   <property name="cogwick.standIn" value="33.6, 33.6" />
  </properties>
  <image width="34" height="34" source="entities/Coin.png" />
 </tile>
 <tile id="47432" type="Checkpoint">
  <properties>
   <property name="cogwick.standIn" value="72, 96" />
  </properties>
  <image width="72" height="116" source="entities/Checkpoint.png" />
 </tile>
 <tile id="13733" type="Goal">
  <properties>
   <property name="cogwick.standIn" value="96, 96" />
  </properties>
  <image width="116" height="173" source="entities/Goal.png" />
 </tile>
 <tile id="5019" type="Sign">
  <properties>
   <property name="cogwick.standIn" value="28.8, 62.4" />
  </properties>
  <image width="29" height="63" source="entities/Sign.png" />
 </tile>
 <tile id="53435" type="Ember">
  <properties>
   <property name="cogwick.standIn" value="43.2, 43.2" />
  </properties>
  <image width="48" height="48" source="entities/Ember.png" />
 </tile>
 <tile id="53333" type="Gear">
  <properties>
   <property name="cogwick.standIn" value="192, 192" />
  </properties>
  <image width="221" height="221" source="entities/Gear.png" />
 </tile>
 <tile id="32613" type="Platform">
  <properties>
   <property name="cogwick.standIn" value="144, 24" />
  </properties>
  <image width="144" height="24" source="entities/Platform.png" />
 </tile>
 <tile id="64255" type="Conveyor">
  <properties>
   <property name="cogwick.standIn" value="288, 24" />
  </properties>
  <image width="288" height="24" source="entities/Conveyor.png" />
 </tile>
 <tile id="81615" type="Spring">
  <properties>
   <property name="cogwick.standIn" value="57.6, 24" />
  </properties>
  <image width="58" height="26" source="entities/Spring.png" />
 </tile>
 <tile id="58149" type="Fan">
  <properties>
   <property name="cogwick.standIn" value="96, 24" />
  </properties>
  <image width="96" height="35" source="entities/Fan.png" />
 </tile>
 <tile id="35966" type="Door">
  <properties>
   <property name="cogwick.standIn" value="48, 144" />
  </properties>
  <image width="48" height="144" source="entities/Door.png" />
 </tile>
 <tile id="84320" type="Portal">
  <properties>
   <property name="cogwick.standIn" value="67.2, 105.6" />
  </properties>
  <image width="68" height="106" source="entities/Portal.png" />
 </tile>
 <tile id="32869" type="Box">
  <properties>
   <property name="cogwick.standIn" value="48, 48" />
  </properties>
  <image width="48" height="48" source="entities/Box.png" />
 </tile>
 <tile id="72515" type="Ball">
  <properties>
   <property name="cogwick.standIn" value="48, 48" />
  </properties>
  <image width="48" height="48" source="entities/Ball.png" />
 </tile>
 <tile id="14082" type="SeeSaw">
  <properties>
   <property name="cogwick.standIn" value="288, 14.4" />
  </properties>
  <image width="288" height="60" source="entities/SeeSaw.png" />
 </tile>
 <tile id="86656" type="Pendulum">
  <properties>
   <property name="cogwick.standIn" value="76.8, 76.8" />
  </properties>
  <image width="381" height="381" source="entities/Pendulum.png" />
 </tile>
 <tile id="26982" type="Barrel">
  <properties>
   <property name="cogwick.standIn" value="43.2, 57.6" />
  </properties>
  <image width="44" height="58" source="entities/Barrel.png" />
 </tile>
 <tile id="99269" type="Chute">
  <properties>
   <property name="cogwick.standIn" value="86.4, 57.6" />
  </properties>
  <image width="87" height="58" source="entities/Chute.png" />
 </tile>
 <tile id="34502" type="Switch">
  <properties>
   <property name="cogwick.standIn" value="76.8, 14.4" />
  </properties>
  <image width="77" height="15" source="entities/Switch.png" />
 </tile>
 <tile id="88660" type="Lever">
  <properties>
   <property name="cogwick.standIn" value="67.2, 62.4" />
  </properties>
  <image width="68" height="63" source="entities/Lever.png" />
 </tile>
 <tile id="7967" type="Key">
  <properties>
   <property name="cogwick.standIn" value="38.4, 38.4" />
  </properties>
  <image width="39" height="39" source="entities/Key.png" />
 </tile>
 <tile id="40029" type="Brazier">
  <properties>
   <property name="cogwick.standIn" value="48, 57.6" />
  </properties>
  <image width="48" height="58" source="entities/Brazier.png" />
 </tile>
 <tile id="36002" type="WeakPoint">
  <properties>
   <property name="cogwick.standIn" value="67.2, 67.2" />
  </properties>
  <image width="68" height="68" source="entities/WeakPoint.png" />
 </tile>
 <tile id="62607" type="CameraZone">
  <properties>
   <property name="cogwick.standIn" value="576, 384" />
  </properties>
  <image width="576" height="384" source="entities/CameraZone.png" />
 </tile>
 <tile id="68484" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="96, 52.8" />
   <property name="sprite" value="bush" />
  </properties>
  <image width="96" height="53" source="entities/Scenery-bush.png" />
 </tile>
 <tile id="17814" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="192, 249.6" />
   <property name="sprite" value="tree" />
  </properties>
  <image width="192" height="250" source="entities/Scenery-tree.png" />
 </tile>
 <tile id="75048" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="124.8, 249.6" />
   <property name="sprite" value="pine" />
  </properties>
  <image width="125" height="250" source="entities/Scenery-pine.png" />
 </tile>
 <tile id="72657" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="96, 48" />
   <property name="sprite" value="fence" />
  </properties>
  <image width="96" height="48" source="entities/Scenery-fence.png" />
 </tile>
 <tile id="70583" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="52.8, 62.4" />
   <property name="sprite" value="sign" />
  </properties>
  <image width="53" height="63" source="entities/Scenery-sign.png" />
 </tile>
 <tile id="85979" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="43.2, 33.6" />
   <property name="sprite" value="mushrooms" />
  </properties>
  <image width="44" height="34" source="entities/Scenery-mushrooms.png" />
 </tile>
 <tile id="11703" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="144, 96" />
   <property name="sprite" value="cog" />
  </properties>
  <image width="144" height="96" source="entities/Scenery-cog.png" />
 </tile>
 <tile id="31542" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="192, 192" />
   <property name="sprite" value="arch" />
  </properties>
  <image width="192" height="192" source="entities/Scenery-arch.png" />
 </tile>
 <tile id="83985" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 216" />
   <property name="sprite" value="cottage" />
  </properties>
  <image width="240" height="216" source="entities/Scenery-cottage.png" />
 </tile>
 <tile id="20130" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 384" />
   <property name="sprite" value="windmill" />
  </properties>
  <image width="336" height="447" source="entities/Scenery-windmill.png" />
 </tile>
 <tile id="54632" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="96, 76.8" />
   <property name="sprite" value="haystack" />
  </properties>
  <image width="96" height="77" source="entities/Scenery-haystack.png" />
 </tile>
 <tile id="67594" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="96, 124.8" />
   <property name="sprite" value="well" />
  </properties>
  <image width="96" height="125" source="entities/Scenery-well.png" />
 </tile>
 <tile id="67301" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="67.2, 62.4" />
   <property name="sprite" value="reeds" />
  </properties>
  <image width="68" height="63" source="entities/Scenery-reeds.png" />
 </tile>
 <tile id="15842" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="124.8, 249.6" />
   <property name="sprite" value="snow_pine" />
  </properties>
  <image width="125" height="250" source="entities/Scenery-snow_pine.png" />
 </tile>
 <tile id="18815" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="96, 336" />
   <property name="sprite" value="chimney" />
  </properties>
  <image width="96" height="336" source="entities/Scenery-chimney.png" />
 </tile>
 <tile id="5086" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="192, 192" />
   <property name="sprite" value="tank" />
  </properties>
  <image width="192" height="192" source="entities/Scenery-tank.png" />
 </tile>
 <tile id="23473" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="192, 120" />
   <property name="sprite" value="pipes" />
  </properties>
  <image width="192" height="120" source="entities/Scenery-pipes.png" />
 </tile>
 <tile id="12233" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="76.8, 67.2" />
   <property name="sprite" value="crystals" />
  </properties>
  <image width="77" height="68" source="entities/Scenery-crystals.png" />
 </tile>
 <tile id="67884" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 182.4" />
   <property name="sprite" value="shed" />
  </properties>
  <image width="240" height="183" source="entities/Scenery-shed.png" />
 </tile>
 <tile id="36073" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 288" />
   <property name="sprite" value="crane" />
  </properties>
  <image width="240" height="288" source="entities/Scenery-crane.png" />
 </tile>
 <tile id="14649" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="52.8, 81.6" />
   <property name="sprite" value="snowman" />
  </properties>
  <image width="53" height="82" source="entities/Scenery-snowman.png" />
 </tile>
 <tile id="31811" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="144, 172.8" />
   <property name="sprite" value="bell" />
  </properties>
  <image width="144" height="173" source="entities/Scenery-bell.png" />
 </tile>
 <tile id="55710" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="384, 384" />
   <property name="sprite" value="clock" />
  </properties>
  <image width="384" height="384" source="entities/Scenery-clock.png" />
 </tile>
 <tile id="75898" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="67.2, 288" />
   <property name="sprite" value="pillar" />
  </properties>
  <image width="68" height="288" source="entities/Scenery-pillar.png" />
 </tile>
 <tile id="19792" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="67.2, 192" />
   <property name="sprite" value="banner" />
  </properties>
  <image width="68" height="192" source="entities/Scenery-banner.png" />
 </tile>
 <tile id="94414" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="57.6, 86.4" />
   <property name="sprite" value="candles" />
  </properties>
  <image width="58" height="87" source="entities/Scenery-candles.png" />
 </tile>
 <tile id="37936" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="124.8, 144" />
   <property name="sprite" value="shelf" />
  </properties>
  <image width="125" height="144" source="entities/Scenery-shelf.png" />
 </tile>
 <tile id="95457" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="76.8, 240" />
   <property name="sprite" value="weights" />
  </properties>
  <image width="77" height="240" source="entities/Scenery-weights.png" />
 </tile>
 <tile id="24000" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="28.8, 96" />
   <property name="sprite" value="lantern" />
  </properties>
  <image width="29" height="96" source="entities/Scenery-lantern.png" />
 </tile>
 <tile id="37305" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="432, 480" />
   <property name="sprite" value="oak" />
  </properties>
  <image width="432" height="480" source="entities/Scenery-oak.png" />
 </tile>
 <tile id="33199" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="384, 288" />
   <property name="sprite" value="barn" />
  </properties>
  <image width="384" height="288" source="entities/Scenery-barn.png" />
 </tile>
 <tile id="10571" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="76.8, 124.8" />
   <property name="sprite" value="scarecrow" />
  </properties>
  <image width="77" height="125" source="entities/Scenery-scarecrow.png" />
 </tile>
 <tile id="99728" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="96, 115.2" />
   <property name="sprite" value="sunflowers" />
  </properties>
  <image width="96" height="116" source="entities/Scenery-sunflowers.png" />
 </tile>
 <tile id="19189" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="115.2, 76.8" />
   <property name="sprite" value="beehives" />
  </properties>
  <image width="116" height="77" source="entities/Scenery-beehives.png" />
 </tile>
 <tile id="18671" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 384" />
   <property name="sprite" value="balloon" />
  </properties>
  <image width="240" height="384" source="entities/Scenery-balloon.png" />
 </tile>
 <tile id="84943" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 168" />
   <property name="sprite" value="standing_stones" />
  </properties>
  <image width="240" height="168" source="entities/Scenery-standing_stones.png" />
 </tile>
 <tile id="39613" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="288, 57.6" />
   <property name="sprite" value="bunting" />
  </properties>
  <image width="288" height="58" source="entities/Scenery-bunting.png" />
 </tile>
 <tile id="8539" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="288, 432" />
   <property name="sprite" value="headframe" />
  </properties>
  <image width="288" height="432" source="entities/Scenery-headframe.png" />
 </tile>
 <tile id="39080" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 288" />
   <property name="sprite" value="furnace" />
  </properties>
  <image width="240" height="288" source="entities/Scenery-furnace.png" />
 </tile>
 <tile id="23875" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="384, 192" />
   <property name="sprite" value="locomotive" />
  </properties>
  <image width="384" height="192" source="entities/Scenery-locomotive.png" />
 </tile>
 <tile id="13896" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="144, 432" />
   <property name="sprite" value="pylon" />
  </properties>
  <image width="144" height="432" source="entities/Scenery-pylon.png" />
 </tile>
 <tile id="63074" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="192, 384" />
   <property name="sprite" value="icefall" />
  </properties>
  <image width="192" height="384" source="entities/Scenery-icefall.png" />
 </tile>
 <tile id="35800" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="96, 192" />
   <property name="sprite" value="hooks" />
  </properties>
  <image width="96" height="192" source="entities/Scenery-hooks.png" />
 </tile>
 <tile id="19298" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="76.8, 192" />
   <property name="sprite" value="kelp" />
  </properties>
  <image width="77" height="192" source="entities/Scenery-kelp.png" />
 </tile>
 <tile id="88006" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="76.8, 67.2" />
   <property name="sprite" value="glowcaps" />
  </properties>
  <image width="77" height="68" source="entities/Scenery-glowcaps.png" />
 </tile>
 <tile id="74946" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="192, 336" />
   <property name="sprite" value="statue" />
  </properties>
  <image width="192" height="336" source="entities/Scenery-statue.png" />
 </tile>
 <tile id="14796" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="288, 288" />
   <property name="sprite" value="waterwheel" />
  </properties>
  <image width="288" height="288" source="entities/Scenery-waterwheel.png" />
 </tile>
 <tile id="38450" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="336, 168" />
   <property name="sprite" value="wreck" />
  </properties>
  <image width="336" height="168" source="entities/Scenery-wreck.png" />
 </tile>
 <tile id="59397" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="144, 240" />
   <property name="sprite" value="outfall" />
  </properties>
  <image width="144" height="240" source="entities/Scenery-outfall.png" />
 </tile>
 <tile id="11116" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="76.8, 336" />
   <property name="sprite" value="column" />
  </properties>
  <image width="77" height="336" source="entities/Scenery-column.png" />
 </tile>
 <tile id="62486" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="57.6, 86.4" />
   <property name="sprite" value="jellyfish" />
  </properties>
  <image width="58" height="87" source="entities/Scenery-jellyfish.png" />
 </tile>
 <tile id="94699" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="288, 288" />
   <property name="sprite" value="orrery" />
  </properties>
  <image width="288" height="288" source="entities/Scenery-orrery.png" />
 </tile>
 <tile id="74393" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="336, 384" />
   <property name="sprite" value="organ" />
  </properties>
  <image width="336" height="384" source="entities/Scenery-organ.png" />
 </tile>
 <tile id="65968" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="288, 288" />
   <property name="sprite" value="rose_window" />
  </properties>
  <image width="288" height="288" source="entities/Scenery-rose_window.png" />
 </tile>
 <tile id="94524" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 240" />
   <property name="sprite" value="telescope" />
  </properties>
  <image width="240" height="240" source="entities/Scenery-telescope.png" />
 </tile>
 <tile id="25426" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="115.2, 192" />
   <property name="sprite" value="hourglass" />
  </properties>
  <image width="116" height="192" source="entities/Scenery-hourglass.png" />
 </tile>
 <tile id="87278" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="115.2, 115.2" />
   <property name="sprite" value="gargoyle" />
  </properties>
  <image width="116" height="116" source="entities/Scenery-gargoyle.png" />
 </tile>
 <tile id="26503" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="288, 240" />
   <property name="sprite" value="thresher" />
  </properties>
  <image width="288" height="240" source="entities/Scenery-thresher.png" />
 </tile>
 <tile id="81723" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="240, 288" />
   <property name="sprite" value="boiler" />
  </properties>
  <image width="240" height="288" source="entities/Scenery-boiler.png" />
 </tile>
 <tile id="70213" type="Scenery">
  <properties>
   <property name="cogwick.standIn" value="336, 216" />
   <property name="sprite" value="angler" />
  </properties>
  <image width="336" height="216" source="entities/Scenery-angler.png" />
 </tile>
 <tile id="89570" type="Logic">
  <properties>
   <property name="cogwick.standIn" value="38.4, 38.4" />
  </properties>
  <image width="39" height="39" source="entities/Logic.png" />
 </tile>
</tileset>
