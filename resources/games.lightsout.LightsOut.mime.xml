<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lightsout">
    <comment>Lights Out saved game</comment>
    <comment xml:lang="de">Lights-Out-Spielstand</comment>
    <comment xml:lang="es">Partida guardada de Lights Out</comment>
    <comment xml:lang="zh_CN">Lights Out 存档</comment>
    <sub-class-of type="application/json"/>
    <icon name="games.lightsout.LightsOut"/>
    <glob pattern="*.lightsout"/>
  </mime-type>
  <mime-type type="application/x-lightsout-pack">
    <comment>Lights Out pack of levels</comment>
    <comment xml:lang="de">Lights-Out-Levelpaket</comment>
    <comment xml:lang="es">Paquete de niveles de Lights Out</comment>
    <comment xml:lang="zh_CN">Lights Out 关卡包</comment>
    <sub-class-of type="application/json"/>
    <icon name="games.lightsout.LightsOut"/>
    <glob pattern="*.lightsoutpack"/>
  </mime-type>
</mime-info>
