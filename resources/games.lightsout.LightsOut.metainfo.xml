<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.lightsout.LightsOut</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Lights Out</name>
  <developer id="games.lightsout">
    <name>The Lights Out developers</name>
  </developer>
  <summary>Turn every light off, and learn why it works</summary>
  <summary xml:lang="de">Alle Lichter ausschalten und verstehen, warum es klappt</summary>
  <summary xml:lang="es">Apaga todas las luces y descubre por qué funciona</summary>
  <summary xml:lang="zh_CN">熄灭所有的灯，并了解其中的道理</summary>
  <description>
    <p>
      Pressing a light switches it and its neighbours, and the goal is a dark board. Play the levels
      and a daily puzzle, bring a puzzle that you are stuck on in another game, watch a solver work,
      and learn the mathematics on your own board.
    </p>
    <p xml:lang="de">
      Wer ein Licht drückt, schaltet es samt seinen Nachbarn um; das Ziel ist ein dunkles Brett.
      Spiele die Level und ein Tagesrätsel, bring ein Rätsel aus einem anderen Spiel mit, sieh einem
      Löser bei der Arbeit zu und lerne die Mathematik am eigenen Brett.
    </p>
    <p xml:lang="es">
      Al pulsar una luz cambian ella y sus vecinas, y el objetivo es apagar el tablero. Juega los
      niveles y un puzle diario, trae el puzle de otro juego que se te resiste, mira cómo trabaja un
      solucionador y aprende las matemáticas en tu propio tablero.
    </p>
    <p xml:lang="zh_CN">
      按下一盏灯，它和相邻的灯都会切换，目标是让棋盘全暗。你可以挑战关卡和每日谜题，带来在别的游戏里卡住的谜题，观看求解器工作，并在自己的棋盘上学习其中的数学。
    </p>
  </description>
  <launchable type="desktop-id">games.lightsout.LightsOut.desktop</launchable>
  <provides>
    <binary>lightsout</binary>
    <binary>lightsout-cli</binary>
    <mediatype>application/x-lightsout</mediatype>
    <mediatype>application/x-lightsout-pack</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
