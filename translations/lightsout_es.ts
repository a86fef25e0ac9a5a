<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>lightsout::ActionSet</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This gives the whole answer away.</source>
        <translation>Esto revela toda la solución.</translation>
    </message>
    <message>
        <source>This try will earn no star, and will not count toward your streak. You can restart afterwards and solve it yourself.</source>
        <translation>Este intento no dará ninguna estrella ni contará para tu racha. Después puedes reiniciar y resolverlo por tu cuenta.</translation>
    </message>
    <message>
        <source>This try will count as played with help, which earns one star at most. You can restart afterwards and try for more.</source>
        <translation>Este intento contará como jugado con ayuda, lo que da una estrella como máximo. Después puedes reiniciar e ir a por más.</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Adelante</translation>
    </message>
    <message>
        <source>Solve shows the solution, which gives the whole answer away.</source>
        <translation>Resolver muestra la solución, y con ella toda la respuesta.</translation>
    </message>
</context>
<context>
    <name>lightsout::AnnealerView</name>
    <message>
        <source>Click
to show</source>
        <translation>Clic para
mostrar</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Lights that differ from the goal</source>
        <translation>Luces que difieren de la meta</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Ciclos</translation>
    </message>
    <message>
        <source>Random moves tried</source>
        <translation>Jugadas al azar probadas</translation>
    </message>
    <message>
        <source>Pokes</source>
        <translation>Sacudidas</translation>
    </message>
    <message>
        <source>Forced moves, after too many discards in a row</source>
        <translation>Jugadas forzadas, tras demasiados descartes seguidos</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Different solutions, out of all there are</source>
        <translation>Soluciones distintas encontradas, de todas las que hay</translation>
    </message>
    <message>
        <source>None exist</source>
        <translation>No hay</translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 de %2</translation>
    </message>
    <message>
        <source>Show the annealer&apos;s solution</source>
        <translation>Mostrar la solución del recocido</translation>
    </message>
    <message>
        <source>Lights On</source>
        <translation>Encendidas</translation>
    </message>
    <message>
        <source>The annealer&apos;s own copy of the board</source>
        <translation>La copia del tablero con la que trabaja el recocido</translation>
    </message>
    <message>
        <source>The annealer&apos;s presses: a solution once the errors reach 0</source>
        <translation>Las pulsaciones del recocido: una solución cuando los errores llegan a 0</translation>
    </message>
    <message>
        <source>Initial (click to change)</source>
        <translation>Inicial (clic para cambiar)</translation>
    </message>
    <message>
        <source>Click a light to change it. Your game in Play is kept</source>
        <translation>Haz clic en una luz para cambiarla. Tu partida de Jugar se conserva</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>The goal. Click a light to change it</source>
        <translation>La meta. Haz clic en una luz para cambiarla</translation>
    </message>
    <message>
        <source>Any one state</source>
        <translation>Todas iguales</translation>
    </message>
    <message>
        <source>%L1 of many</source>
        <translation>%L1 de muchas</translation>
    </message>
    <message>
        <source>Its presses</source>
        <translation>Sus pulsaciones</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerStep</name>
    <message>
        <source>They did</source>
        <translation>Cambiaron</translation>
    </message>
    <message>
        <source>Choose the goal</source>
        <translation>Elegir el objetivo</translation>
    </message>
    <message>
        <source>See the proof</source>
        <translation>Ver la prueba</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Keep on top of my game</source>
        <translation>Fijar sobre mi juego</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>Copiar la respuesta</translation>
    </message>
    <message>
        <source>Something else changed</source>
        <translation>Cambió otra cosa</translation>
    </message>
    <message>
        <source>Say what changed</source>
        <translation>Decir qué cambió</translation>
    </message>
    <message>
        <source>No, it is a new puzzle</source>
        <translation>No, es otro puzle</translation>
    </message>
    <message>
        <source>No, it was that one press</source>
        <translation>No, fue esa pulsación</translation>
    </message>
    <message>
        <source>Try the goal “%1”</source>
        <translation>Probar «%1»</translation>
    </message>
    <message>
        <source>Then paste a new screenshot, or say what changed.</source>
        <translation>Luego pega una nueva captura, o di qué cambió.</translation>
    </message>
    <message>
        <source>Then say what changed in your game.</source>
        <translation>Luego di qué cambió en tu juego.</translation>
    </message>
    <message>
        <source>Paste a screenshot of the next level.</source>
        <translation>Pega una captura del siguiente nivel.</translation>
    </message>
    <message>
        <source>The next level keeps everything but the lights.</source>
        <translation>El siguiente nivel conserva todo menos las luces.</translation>
    </message>
    <message>
        <source>That cannot be pressed. To correct a light, go to step 1.</source>
        <translation>Eso no se puede pulsar. Para corregir una luz, ve al paso 1.</translation>
    </message>
    <message>
        <source>Say which of the two presses is right.</source>
        <translation>Di cuál de las dos pulsaciones es la correcta.</translation>
    </message>
    <message>
        <source>Compare the lights, the goal and the rule with your game.</source>
        <translation>Compara las luces, el objetivo y la regla con tu juego.</translation>
    </message>
    <message>
        <source>If a press does something else in your game, go to step 2.</source>
        <translation>Si una pulsación hace otra cosa en tu juego, ve al paso 2.</translation>
    </message>
    <message>
        <source>%1, and tick the step. Pushed something else? Click its arrow here.</source>
        <translation>%1 y marca el paso. ¿Empujaste otra? Haz clic aquí en su flecha.</translation>
    </message>
    <message>
        <source>%1, and tick the step. Did something else? Click that here.</source>
        <translation>%1 y marca el paso. ¿Hiciste otra cosa? Haz clic en ella aquí.</translation>
    </message>
    <message>
        <source>The next lock keeps these links as a guess, and checks each plate.</source>
        <translation>La siguiente cerradura conserva estos enlaces como suposición y comprueba cada placa.</translation>
    </message>
    <message>
        <source>Press the marked ones in your game, and click each here too. Pressed a wrong one? Click that.</source>
        <translation>Pulsa las marcadas en tu juego y haz clic en cada una aquí también. ¿Pulsaste otra? Haz clic en esa.</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerWording</name>
    <message>
        <source>Goal: the pattern in step 1.</source>
        <translation>Objetivo: el dibujo del paso 1.</translation>
    </message>
    <message>
        <source>Goal: %1.</source>
        <translation>Meta: %1.</translation>
    </message>
    <message>
        <source>In this order.</source>
        <translation>En este orden.</translation>
    </message>
    <message>
        <source>In any order.</source>
        <translation>En cualquier orden.</translation>
    </message>
    <message>
        <source>It uses only known buttons. Others may give a shorter one.</source>
        <translation>Solo usa botones conocidos. Con otros quizá haya una más corta.</translation>
    </message>
    <message>
        <source>Nothing shorter exists.</source>
        <translation>No existe otra más corta.</translation>
    </message>
    <message>
        <source>It is the shortest that was found.</source>
        <translation>Es la más corta que se encontró.</translation>
    </message>
    <message>
        <source>Looking for a shorter answer…</source>
        <translation>Buscando una respuesta más corta…</translation>
    </message>
    <message>
        <source>a light and its neighbours</source>
        <translation>una luz y sus vecinas</translation>
    </message>
    <message>
        <source>%1, wrapped</source>
        <translation>%1, bordes unidos</translation>
    </message>
    <message>
        <source>buttons in like places do the same</source>
        <translation>los botones en lugares simétricos hacen lo mismo</translation>
    </message>
    <message>
        <source>the wiring from before</source>
        <translation>el cableado de antes</translation>
    </message>
    <message>
        <source>each button does the same around itself</source>
        <translation>cada botón hace lo mismo a su alrededor</translation>
    </message>
    <message>
        <source>Which wins?</source>
        <translation>¿Cuál gana?</translation>
    </message>
    <message>
        <source>Two presses disagree</source>
        <translation>Dos pulsaciones no coinciden</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Nothing to press yet</source>
        <translation>Aún no hay nada que pulsar</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Perhaps %1</source>
        <translation>Quizá %1</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>Por hacer: %1</translation>
    </message>
    <message>
        <source>Not enough is known</source>
        <translation>Faltan datos</translation>
    </message>
    <message>
        <source>No answer found</source>
        <translation>No se halló respuesta</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Sin respuesta</translation>
    </message>
    <message>
        <source>A picture does not show the goal. Choose it in step 1.</source>
        <translation>Una imagen no muestra el objetivo. Elígelo en el paso 1.</translation>
    </message>
    <message>
        <source>The board is at its goal. Set its lights in step 1.</source>
        <translation>El tablero ya está en su objetivo. Ajusta sus luces en el paso 1.</translation>
    </message>
    <message>
        <source>Your game should now be at its goal too.</source>
        <translation>Tu juego también debería estar ya en su meta.</translation>
    </message>
    <message>
        <source>The answer depends on what each button changes.</source>
        <translation>La respuesta depende de lo que cambia cada botón.</translation>
    </message>
    <message>
        <source>What is assumed so far gives no answer.</source>
        <translation>Lo supuesto hasta ahora no da respuesta.</translation>
    </message>
    <message>
        <source>Every button is known.</source>
        <translation>Se conocen todos los botones.</translation>
    </message>
    <message>
        <source>Rule: %1.</source>
        <translation>Regla: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln button(s) not known yet.</source>
        <translation>
            <numerusform>Falta conocer %Ln botón.</numerusform>
            <numerusform>Falta conocer %Ln botones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumed rule: %1.</source>
        <translation>Regla supuesta: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln press(es) agree.</source>
        <translation>
            <numerusform>%Ln pulsación coincide.</numerusform>
            <numerusform>%Ln pulsaciones coinciden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumed order: %1.</source>
        <translation>Orden supuesto: %1.</translation>
    </message>
    <message>
        <source>The picture was hard to read: check the lights in step 1.</source>
        <translation>La imagen fue difícil de leer: revisa las luces en el paso 1.</translation>
    </message>
    <message>
        <source>The lights here follow the assumed rule.</source>
        <translation>Las luces de aquí siguen la regla supuesta.</translation>
    </message>
    <message>
        <source>A row in these steps is a column in the picture, counted from the right.</source>
        <translation>Una fila en estos pasos es una columna de la imagen, contada desde la derecha.</translation>
    </message>
    <message>
        <source>Pull %1.</source>
        <translation>Acciona %1.</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Pulsa %1.</translation>
    </message>
    <message>
        <source>That shows what it does.</source>
        <translation>Así se ve lo que hace.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln framed light(s) should change.</source>
        <translation>
            <numerusform>Debería cambiar %Ln luz enmarcada.</numerusform>
            <numerusform>Deberían cambiar las %Ln luces enmarcadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln framed light(s) should each go one on: %1.</source>
        <translation>
            <numerusform>Debería avanzar un paso %Ln luz enmarcada: %1.</numerusform>
            <numerusform>Las %Ln luces enmarcadas deberían avanzar un paso: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s)</source>
        <translation>
            <numerusform>%Ln luz</numerusform>
            <numerusform>%Ln luces</numerusform>
        </translation>
    </message>
    <message>
        <source>A dashed light may be misread: check it in step 1.</source>
        <translation>Una luz con trazos puede estar mal leída: revísala en el paso 1.</translation>
    </message>
    <message>
        <source>Check the lights and the goal in step 1.</source>
        <translation>Revisa las luces y el objetivo en el paso 1.</translation>
    </message>
    <message>
        <source>Correct it in step 1, or check the goal and the rule.</source>
        <translation>Corrígelo en el paso 1, o revisa el objetivo y la regla.</translation>
    </message>
    <message numerus="yes">
        <source>Changing the %Ln dashed light(s) would make it solvable.</source>
        <translation>
            <numerusform>Cambiar %Ln luz de borde discontinuo lo haría resoluble.</numerusform>
            <numerusform>Cambiar las %Ln luces de borde discontinuo lo haría resoluble.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most likely the dashed light was copied wrong.</source>
        <translation>Lo más probable es que la luz de borde discontinuo esté mal copiada.</translation>
    </message>
    <message>
        <source>Most likely one of the dashed lights was copied wrong.</source>
        <translation>Lo más probable es que una de las luces de borde discontinuo esté mal copiada.</translation>
    </message>
    <message>
        <source>No presses lead from these lights to the goal.</source>
        <translation>Ninguna serie de pulsaciones lleva de estas luces al objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lever(s) not known yet.</source>
        <translation>
            <numerusform>Aún no se conoce %Ln palanca.</numerusform>
            <numerusform>Aún no se conocen %Ln palancas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Not known yet: %1.</source>
        <translation>Aún sin conocer: %1.</translation>
    </message>
    <message>
        <source>The circled ones should move, and no others.</source>
        <translation>Deberían moverse las rodeadas, y ninguna más.</translation>
    </message>
</context>
<context>
    <name>lightsout::AxisScale</name>
    <message>
        <source>%1k</source>
        <extracomment>thousands</extracomment>
        <translation>%1k</translation>
    </message>
    <message>
        <source>%1M</source>
        <extracomment>millions</extracomment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>%1B</source>
        <extracomment>thousand millions</extracomment>
        <translation>%1G</translation>
    </message>
    <message>
        <source>%1T</source>
        <extracomment>million millions</extracomment>
        <translation>%1T</translation>
    </message>
</context>
<context>
    <name>lightsout::BoardChoice</name>
    <message>
        <source>My board</source>
        <translation>Mi tablero</translation>
    </message>
    <message>
        <source>Solve has yet to find out your puzzle&apos;s rule or goal.</source>
        <translation>Resolver aún debe averiguar la regla o la meta de tu puzle.</translation>
    </message>
</context>
<context>
    <name>lightsout::BoardStep</name>
    <message>
        <source>Locks and holes</source>
        <translation>Candados y huecos</translation>
    </message>
    <message>
        <source>Only lit ones can be pressed</source>
        <translation>Solo se pulsan las encendidas</translation>
    </message>
    <message>
        <source>Fix the grid…</source>
        <translation>Corregir la cuadrícula…</translation>
    </message>
    <message>
        <source>The grid is right</source>
        <translation>La cuadrícula está bien</translation>
    </message>
    <message>
        <source>Next: the rule</source>
        <translation>Siguiente: la regla</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Cuántas</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lámparas</translation>
    </message>
    <message>
        <source>Lights on a side</source>
        <translation>Luces por lado</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Palancas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Direcciones</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>2 for on and off, and more where a light goes through several colours</source>
        <translation>2 para encendido y apagado, y más si una luz pasa por varios colores</translation>
    </message>
    <message>
        <source>Click a light that cannot be pressed to lock it, and again to unlock it.</source>
        <translation>Haz clic en una luz que no se pueda pulsar para bloquearla, y otra vez para desbloquearla.</translation>
    </message>
    <message>
        <source>Click a light that cannot be pressed to lock it. A second click makes it a hole, and a third a light again.</source>
        <translation>Haz clic en una luz que no se pueda pulsar para bloquearla. Otro clic la vuelve un hueco, y un tercero, otra vez luz.</translation>
    </message>
    <message>
        <source>Click each one until it matches your game. A press turns clockwise; if yours turn the other way, copy left as right and right as left.</source>
        <translation>Haz clic en cada una hasta que coincida con tu juego. Giran en sentido horario; si las tuyas giran al revés, intercambia izquierda y derecha.</translation>
    </message>
    <message>
        <source>Click each one until it matches your game, or type its number. A right click goes back.</source>
        <translation>Haz clic en cada una hasta que coincida con tu juego, o escribe su número. El clic derecho retrocede.</translation>
    </message>
    <message>
        <source>Click the lamps that are on in your game.</source>
        <translation>Haz clic en las lámparas encendidas en tu juego.</translation>
    </message>
    <message>
        <source>Click the lights that are on in your game.</source>
        <translation>Haz clic en las luces encendidas en tu juego.</translation>
    </message>
    <message>
        <source>Some do not count</source>
        <translation>Algunas no cuentan</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Placas</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Click each one that may end with any value, and again to make it count.</source>
        <translation>Haz clic en cada una que pueda acabar con cualquier valor, y otra vez para que cuente.</translation>
    </message>
    <message>
        <source>Click where the mark of each ring is in your game. The outer ring is 1.</source>
        <translation>Haz clic donde está la marca de cada anillo en tu juego. El anillo exterior es el 1.</translation>
    </message>
    <message>
        <source>Click where each plate is in your game.</source>
        <translation>Haz clic donde está cada placa en tu juego.</translation>
    </message>
    <message>
        <source>Click each one until it matches your game.</source>
        <translation>Haz clic en cada una hasta que coincida con tu juego.</translation>
    </message>
    <message>
        <source>Follow this board</source>
        <translation>Seguir este tablero</translation>
    </message>
    <message>
        <source>Is this the board of your game? If not, drag a box around that.</source>
        <translation>¿Es este el tablero de tu juego? Si no, arrastra un recuadro a su alrededor.</translation>
    </message>
    <message>
        <source>Then choose which colour wins.</source>
        <translation>Luego elige qué color gana.</translation>
    </message>
    <message>
        <source>No game was found on the screen. Bring it into sight and choose Solver → Follow My Game again, or drag a box around its board.</source>
        <translation>No se encontró ningún juego en la pantalla. Ponlo a la vista y elige otra vez Solucionador → Seguir mi juego, o arrastra un recuadro alrededor de su tablero.</translation>
    </message>
</context>
<context>
    <name>lightsout::CellWords</name>
    <message>
        <source>hint</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>marked for %1</source>
        <translation>marcada para %1</translation>
    </message>
    <message>
        <source>goal: %1</source>
        <translation>objetivo: %1</translation>
    </message>
    <message>
        <source>pencil mark</source>
        <translation>marca de lápiz</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>rombo</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>enmarcada</translation>
    </message>
    <message>
        <source>dashed frame</source>
        <translation>marco discontinuo</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>paso %L1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message numerus="yes">
        <source>changes %Ln light(s)</source>
        <translation>
            <numerusform>cambia %Ln luz</numerusform>
            <numerusform>cambia %Ln luces</numerusform>
        </translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>cambia %1</translation>
    </message>
    <message>
        <source>lever</source>
        <translation>palanca</translation>
    </message>
    <message>
        <source>changes nothing</source>
        <translation>no cambia nada</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>repetido</translation>
    </message>
    <message>
        <source>hint: turn back</source>
        <translation>pista: girar hacia atrás</translation>
    </message>
    <message>
        <source>marked for %1 back</source>
        <translation>marcado para %1 hacia atrás</translation>
    </message>
    <message>
        <source>does not count</source>
        <translation>no cuenta</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>pencil mark for %1</source>
        <translation>marca de lápiz para %1</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>tachado</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>pulsado</translation>
    </message>
    <message>
        <source>dashed ring</source>
        <translation>anillo de trazos</translation>
    </message>
</context>
<context>
    <name>lightsout::Chart</name>
    <message>
        <source>No cycles yet</source>
        <translation>Aún no hay ciclos</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseLesson</name>
    <message>
        <source>The tutor marks each press on your board and says why. That counts as help.</source>
        <translation>El tutor marca cada pulsación en tu tablero y explica por qué. Eso cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Start the tutor</source>
        <translation>Iniciar el tutor</translation>
    </message>
    <message>
        <source>Make this press</source>
        <translation>Hacer esta pulsación</translation>
    </message>
    <message>
        <source>Why is it impossible?</source>
        <translation>¿Por qué es imposible?</translation>
    </message>
    <message>
        <source>The chase</source>
        <translation>La persecución</translation>
    </message>
    <message>
        <source>Without repeats</source>
        <translation>Sin repetir</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>La más corta</translation>
    </message>
    <message>
        <source>1 Chase</source>
        <translation>1 Perseguir</translation>
    </message>
    <message>
        <source>2 Look it up</source>
        <translation>2 Consultar</translation>
    </message>
    <message>
        <source>3 Chase again</source>
        <translation>3 Otra vez</translation>
    </message>
    <message>
        <source>That was another button, but no harm is done: the method goes on from any board.</source>
        <translation>Ese era otro botón, pero no pasa nada: el método sigue desde cualquier tablero.</translation>
    </message>
    <message>
        <source>At this size the table is empty: one chase clears every board that can be solved.</source>
        <translation>Con este tamaño la tabla está vacía: una sola persecución resuelve todo tablero resoluble.</translation>
    </message>
    <message>
        <source>Where rules name the same button, their presses add up and may cancel.</source>
        <translation>Si varias reglas nombran el mismo botón, sus pulsaciones se suman y pueden anularse.</translation>
    </message>
    <message>
        <source>A whole table would be too large for this board. At the last row you get a rule for each light instead.</source>
        <translation>Una tabla completa sería demasiado grande para este tablero. En la última fila tendrás una regla para cada luz.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>La mejor hallada</translation>
    </message>
    <message>
        <source>Press my marks</source>
        <translation>Pulsar mis marcas</translation>
    </message>
    <message>
        <source>Mark this press</source>
        <translation>Marcar esta pulsación</translation>
    </message>
    <message>
        <source>Repeats are limited here, so the chase is in pencil, where they cancel.</source>
        <translation>Aquí las repeticiones están limitadas, así que la persecución se hace a lápiz, donde se anulan.</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseNotesView</name>
    <message>
        <source>Your chase table</source>
        <translation>Tu tabla de persecución</translation>
    </message>
    <message>
        <source>When you clear a last row, what you pressed in the top row is noted here.</source>
        <translation>Cuando apagas una última fila, aquí se anota lo que pulsaste en la primera.</translation>
    </message>
    <message>
        <source>That needs a button which is locked here. Does your table have this row&apos;s mirror image?</source>
        <translation>Eso necesita un botón que aquí está bloqueado. ¿Tiene tu tabla el reflejo de esta fila?</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseTableView</name>
    <message>
        <source>Chase table</source>
        <translation>Tabla de persecución</translation>
    </message>
    <message>
        <source>If the last row is</source>
        <translation>Si la última fila es</translation>
    </message>
    <message>
        <source>If these are wrong in the last row</source>
        <translation>Erróneas en la última fila</translation>
    </message>
    <message>
        <source>Press in the top row</source>
        <translation>Pulsa en la primera</translation>
    </message>
    <message>
        <source>Column %L1</source>
        <translation>Columna %L1</translation>
    </message>
    <message>
        <source>Nothing: the others see to it</source>
        <translation>Nada: lo hacen las demás</translation>
    </message>
    <message>
        <source>Added up</source>
        <translation>En total</translation>
    </message>
    <message>
        <source>For the light in</source>
        <translation>Para la luz de la</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Aún no vista</translation>
    </message>
</context>
<context>
    <name>lightsout::ChecklistModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>lightsout::ChecklistView</name>
    <message>
        <source>The steps of the answer</source>
        <translation>Los pasos de la respuesta</translation>
    </message>
</context>
<context>
    <name>lightsout::Colours</name>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>turquesa</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>dark %1</source>
        <translation>%1 oscuro</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>%1 claro</translation>
    </message>
</context>
<context>
    <name>lightsout::ComparisonChart</name>
    <message>
        <source>Cycles to solve</source>
        <translation>Ciclos hasta resolver</translation>
    </message>
    <message>
        <source>A line reaches from the fastest run to the slowest. Its box holds the middle half, and is split at the median.</source>
        <translation>Cada línea va del intento más rápido al más lento. Su caja abarca la mitad central y se divide en la mediana.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>mediana %1</translation>
    </message>
    <message>
        <source>median over %1</source>
        <translation>mediana de más de %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gave up</source>
        <translation>
            <numerusform>%Ln se rindió</numerusform>
            <numerusform>%Ln se rindieron</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::ContradictionView</name>
    <message>
        <source>If both are right, no rule of ours fits your game. In ours, a button always changes the same lights.</source>
        <translation>Si ambas son correctas, ninguna de nuestras reglas encaja con tu juego. En las nuestras, un botón siempre cambia las mismas luces.</translation>
    </message>
    <message>
        <source>%1 was seen to do two different things. Which is right?</source>
        <translation>%1 hizo dos cosas distintas. ¿Cuál es la correcta?</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>La primera</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>La segunda</translation>
    </message>
    <message>
        <source>It changed %1.</source>
        <translation>Cambió: %1.</translation>
    </message>
</context>
<context>
    <name>lightsout::CornerHandle</name>
    <message>
        <source>Drag this corner, or move it with the arrow keys. Shift makes larger steps.</source>
        <translation>Arrastra esta esquina o muévela con las flechas. Con Mayús los pasos son mayores.</translation>
    </message>
</context>
<context>
    <name>lightsout::CubeTiling</name>
    <message>
        <source>left face</source>
        <translation>cara izquierda</translation>
    </message>
    <message>
        <source>front face</source>
        <translation>cara frontal</translation>
    </message>
    <message>
        <source>right face</source>
        <translation>cara derecha</translation>
    </message>
    <message>
        <source>back face</source>
        <translation>cara trasera</translation>
    </message>
    <message>
        <source>top face</source>
        <translation>cara superior</translation>
    </message>
    <message>
        <source>bottom face</source>
        <translation>cara inferior</translation>
    </message>
</context>
<context>
    <name>lightsout::DailyCard</name>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>El puzle de hoy</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Jugar</translation>
    </message>
    <message numerus="yes">
        <source>Solved. Your streak is %Ln day(s).</source>
        <translation>
            <numerusform>Resuelto. Tu racha es de %Ln día.</numerusform>
            <numerusform>Resuelto. Tu racha es de %Ln días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep up your streak of %Ln day(s).</source>
        <translation>
            <numerusform>Mantén tu racha de %Ln día.</numerusform>
            <numerusform>Mantén tu racha de %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for everyone. Start a streak.</source>
        <translation>Igual para todos. Empieza una racha.</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Another shape each day of the week.</source>
        <translation>Una forma distinta cada día de la semana.</translation>
    </message>
    <message>
        <source>The same for everyone.</source>
        <translation>El mismo para todos.</translation>
    </message>
    <message>
        <source>Every press can be worked out.</source>
        <translation>Cada pulsación se puede deducir.</translation>
    </message>
</context>
<context>
    <name>lightsout::DialChoices</name>
    <message>
        <source>One way</source>
        <translation>Un sentido</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Ambos sentidos</translation>
    </message>
    <message>
        <source>Goes round</source>
        <translation>Da la vuelta</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Se detiene</translation>
    </message>
    <message>
        <source>A plate can be pushed</source>
        <translation>Una placa se puede empujar en</translation>
    </message>
    <message>
        <source>They can be turned</source>
        <translation>Se pueden girar en</translation>
    </message>
    <message>
        <source>At the end, a plate</source>
        <translation>Al llegar al final, una placa</translation>
    </message>
    <message>
        <source>After its last state, a light</source>
        <translation>Tras su último estado, una luz</translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message>
        <source>These steps end in a solution, so they count as help.</source>
        <translation>Estos pasos acaban en una solución, así que cuentan como ayuda.</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>Ver paso a paso</translation>
    </message>
    <message>
        <source>Keep it marked while I play</source>
        <translation>Dejarla marcada mientras juego</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message numerus="yes">
        <source>This board has %Ln equation(s). The solver copes with that, but there is room to draw only %L1.</source>
        <translation>
            <numerusform>Este tablero tiene %Ln ecuación. El solucionador puede con ella, pero solo hay sitio para dibujar %L1.</numerusform>
            <numerusform>Este tablero tiene %Ln ecuaciones. El solucionador puede con ellas, pero solo hay sitio para dibujar %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>The plan is to add lines to one another until each has just one button left in it. Sums are modulo %L1, so %L2 + 1 = 0, and that is how a button drops out of a line.</source>
        <translation>El plan es sumar unas líneas a otras hasta que en cada una quede un solo botón. Las sumas son módulo %L1, así que %L2&#xa0;+&#xa0;1&#xa0;=&#xa0;0, y de ese modo un botón desaparece de una línea.</translation>
    </message>
    <message>
        <source>Next is the ringed button, at %1. One line keeps it, and is called its pivot: that of the framed light, at %2. The pivot takes the next place from the top.</source>
        <translation>Ahora toca el botón del anillo, en %1. Una línea lo conserva y se llama su pivote: la de la luz enmarcada, en %2. El pivote ocupa el siguiente lugar desde arriba.</translation>
    </message>
    <message>
        <source>Multiplying it by %L1 makes its entry 1.</source>
        <translation>Al multiplicarlo por %L1, su entrada pasa a ser 1.</translation>
    </message>
    <message>
        <source>The pivot&apos;s line is added to the dashed line, that of the light at %1.</source>
        <translation>La línea del pivote se suma a la línea discontinua, la de la luz en %1.</translation>
    </message>
    <message numerus="yes">
        <source>The pivot&apos;s line is added %Ln time(s) to the dashed line, that of the light at %1.</source>
        <translation>
            <numerusform>La línea del pivote se suma %Ln vez a la línea discontinua, la de la luz en %1.</numerusform>
            <numerusform>La línea del pivote se suma %Ln veces a la línea discontinua, la de la luz en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cancels the ringed button there. A sum of true equations is still true.</source>
        <translation>Eso anula allí el botón del anillo. Una suma de ecuaciones ciertas sigue siendo cierta.</translation>
    </message>
    <message>
        <source>No line that is left can be the pivot for the button at %1. Nothing forces a choice, so it stays unpressed. Such free choices are why a puzzle can have several solutions.</source>
        <translation>Ninguna de las líneas que quedan puede ser el pivote del botón en %1. Nada obliga a elegir, así que se queda sin pulsar. Por estas elecciones libres un puzle puede tener varias soluciones.</translation>
    </message>
    <message>
        <source>Solved. Each line is now named after its button, and says how often to press it: %1 in all, ringed on the board.</source>
        <translation>Resuelto. Cada línea lleva ahora el nombre de su botón y dice cuántas veces pulsarlo: %1 en total, con anillos en el tablero.</translation>
    </message>
    <message>
        <source>The dashed line has no buttons left, yet it asks for a change. It says that 0 = %L1, so the board is impossible.</source>
        <translation>En la línea discontinua ya no quedan botones, pero aun así pide un cambio. Dice que 0 = %L1, de modo que el tablero es imposible.</translation>
    </message>
    <message>
        <source>Plain elimination ends here. The dashed line would have to be divided by a number that shares a factor with %L1, which cannot be done modulo %L1. The exact solver has a finer method for that.</source>
        <translation>Aquí termina la eliminación simple. Habría que dividir la línea discontinua por un número que comparte un factor con %L1, y eso no se puede hacer módulo %L1. El solucionador exacto tiene un método más fino para ello.</translation>
    </message>
    <message numerus="yes">
        <source>This board has %Ln button(s). The solver copes with that, but there is room to draw only %L1.</source>
        <translation>
            <numerusform>Este tablero tiene %Ln botón. El solucionador puede con ello, pero solo hay sitio para dibujar %L1.</numerusform>
            <numerusform>Este tablero tiene %Ln botones. El solucionador puede con ello, pero solo hay sitio para dibujar %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each state that the lights could share has its own equations. These are for one of them.</source>
        <translation>Cada estado que las luces podrían compartir tiene sus propias ecuaciones. Estas son las de uno de ellos.</translation>
    </message>
    <message>
        <source>The equations say which buttons to press an odd number of times. They know nothing of the order that these rules ask for.</source>
        <translation>Las ecuaciones dicen qué botones pulsar un número impar de veces. No saben nada del orden que piden estas reglas.</translation>
    </message>
    <message>
        <source>Show every addition</source>
        <translation>Mostrar cada suma</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>As &amp;LaTeX</source>
        <translation>Como &amp;LaTeX</translation>
    </message>
    <message>
        <source>As a &amp;Table for a Spreadsheet</source>
        <translation>Como &amp;tabla para una hoja de cálculo</translation>
    </message>
    <message>
        <source>As Lists for &amp;Python or Sage</source>
        <translation>Como listas para &amp;Python o Sage</translation>
    </message>
    <message>
        <source>Copy the matrix A</source>
        <translation>Copiar la matriz A</translation>
    </message>
    <message>
        <source>Next is the ringed button, at %1. The framed line, that of the light at %2, keeps it and is called its pivot.</source>
        <translation>Sigue el botón con anillo, en %1. La línea enmarcada, la de la luz en %2, lo conserva y se llama su pivote.</translation>
    </message>
    <message>
        <source>No other line has that button.</source>
        <translation>Ninguna otra línea tiene ese botón.</translation>
    </message>
    <message>
        <source>Adding the pivot to each dashed line cancels the button there.</source>
        <translation>Sumar el pivote a cada línea discontinua anula allí el botón.</translation>
    </message>
</context>
<context>
    <name>lightsout::Errors</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>No se puede escribir: %1.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>Its folder cannot be written to. It may be read-only, or the disk full.</source>
        <translation>No se puede escribir en su carpeta. Puede que sea de solo lectura o que el disco esté lleno.</translation>
    </message>
    <message>
        <source>Another copy of Lights Out is keeping it locked.</source>
        <translation>Otra copia de Lights Out lo mantiene bloqueado.</translation>
    </message>
    <message>
        <source>No %1 puzzle has par %L2. On that board, par is at least 1 and at most %L3.</source>
        <translation>Ningún puzle de %1 tiene par %L2. En ese tablero, el par es como mínimo 1 y como máximo %L3.</translation>
    </message>
    <message>
        <source>A search found no %1 puzzle of par %L2. Such puzzles are rare, if there are any: try a lower par.</source>
        <translation>La búsqueda no encontró ningún puzle de %1 con par %L2. Esos puzles son raros, si es que existen: prueba con un par menor.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %L1 MB.</source>
        <translation>Supera el límite de %L1 MB.</translation>
    </message>
    <message>
        <source>It is empty: there is no board in it.</source>
        <translation>Está vacío: no contiene ningún tablero.</translation>
    </message>
    <message>
        <source>There are only words here, and no rows of lights such as 0 and 1.</source>
        <translation>Aquí solo hay palabras, y ninguna fila de luces como 0 y 1.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %L1 a side.</source>
        <translation>El tablero supera el límite de %L1 por lado.</translation>
    </message>
    <message>
        <source>It has more moves than the limit of %L1.</source>
        <translation>Tiene más jugadas que el límite de %L1.</translation>
    </message>
    <message>
        <source>The brackets are too deeply nested for a board.</source>
        <translation>Los corchetes están demasiado anidados para ser un tablero.</translation>
    </message>
    <message>
        <source>What opens here is never closed. The text may have been cut short.</source>
        <translation>Lo que se abre aquí no se cierra nunca. Puede que el texto esté cortado.</translation>
    </message>
    <message>
        <source>This row has no lights in it.</source>
        <translation>Esta fila no tiene luces.</translation>
    </message>
    <message>
        <source>%1 is not a light. Write a board with 0 and 1, or with two symbols such as X and a full stop.</source>
        <translation>%1 no es una luz. Escribe el tablero con 0 y 1, o con dos símbolos como X y un punto.</translation>
    </message>
    <message>
        <source>“%1” does not belong in a board that is written with “%2”. It may be a typo.</source>
        <translation>«%1» no encaja en un tablero escrito con «%2». Puede ser una errata.</translation>
    </message>
    <message>
        <source>This reads as the size %1, but the rows below it make %2.</source>
        <translation>Esto se lee como el tamaño %1, pero las filas de debajo forman %2.</translation>
    </message>
    <message>
        <source>A light cannot be %L1 where there are %L2 states.</source>
        <translation>Una luz no puede valer %L1 si hay %L2 estados.</translation>
    </message>
    <message>
        <source>“%1” was named as the symbol that is on, but is not one of this board&apos;s two.</source>
        <translation>Se indicó «%1» como símbolo de encendido, pero no es uno de los dos de este tablero.</translation>
    </message>
    <message>
        <source>It has rules of its own, and they are not the ones that were asked for.</source>
        <translation>Tiene sus propias reglas, y no son las que se pidieron.</translation>
    </message>
    <message>
        <source>The PBM picture is damaged: it is cut short, or does not match the size in its header.</source>
        <translation>La imagen PBM está dañada: está cortada o no coincide con el tamaño de su cabecera.</translation>
    </message>
    <message>
        <source>This is one of Flip&apos;s random seeds, which only Flip can turn into a board. In Flip, use Game → Specific and copy the game ID from there.</source>
        <translation>Es una semilla aleatoria de Flip, que solo Flip sabe convertir en un tablero. En Flip, usa Game → Specific y copia de ahí el ID de la partida.</translation>
    </message>
    <message>
        <source>It was saved by another of Simon Tatham&apos;s puzzles, not by Flip.</source>
        <translation>Lo guardó otro de los puzles de Simon Tatham, no Flip.</translation>
    </message>
    <message>
        <source>The JSON holds more values than the limit of %L1.</source>
        <translation>El JSON contiene más valores que el límite de %L1.</translation>
    </message>
    <message>
        <source>%1 can hold only two states and no holes, so it would get this board wrong.</source>
        <translation>%1 solo admite dos estados y ningún hueco, así que falsearía este tablero.</translation>
    </message>
    <message>
        <source>As text, this board would be larger than the limit of %L1 MB. Write it as PBM.</source>
        <translation>Como texto, este tablero superaría el límite de %L1 MB. Escríbelo como PBM.</translation>
    </message>
    <message>
        <source>A game ID for Flip is written for at most %L1 lights.</source>
        <translation>Un ID de partida para Flip se escribe para %L1 luces como máximo.</translation>
    </message>
    <message>
        <source>The digits come in groups. Put a space between all the lights of a row or between none, and start a new line for each row.</source>
        <translation>Los dígitos van en grupos. Pon un espacio entre todas las luces de una fila o entre ninguna, y empieza una línea nueva para cada fila.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln light(s), but should have %L1 like the rest.</source>
        <translation>
            <numerusform>Esta fila tiene %Ln luz, pero debería tener %L1 como las demás.</numerusform>
            <numerusform>Esta fila tiene %Ln luces, pero debería tener %L1 como las demás.</numerusform>
        </translation>
    </message>
    <message>
        <source>There seems to be more than one board, or else a row of another length.</source>
        <translation>Parece haber más de un tablero, o bien una fila de otra longitud.</translation>
    </message>
    <message>
        <source>The board is %1, but it should be %2.</source>
        <translation>El tablero es de %1, pero debería ser de %2.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %L1 lights.</source>
        <translation>El tablero supera el límite de %L1 luces.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1).</source>
        <translation>El archivo está dañado o cortado (%1).</translation>
    </message>
    <message>
        <source>It is JSON, but not a saved game of Lights Out, and it has no “board”.</source>
        <translation>Es JSON, pero no una partida guardada de Lights Out, y no tiene «board».</translation>
    </message>
    <message>
        <source>It was written by a newer Lights Out, in format version %1. This one reads up to version %2.</source>
        <translation>Lo escribió un Lights Out más reciente, con la versión %1 del formato. Este lee hasta la versión %2.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing.</source>
        <translation>El archivo está dañado: falta «%1».</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” has a value that it cannot have.</source>
        <translation>El archivo está dañado: «%1» tiene un valor que no puede tener.</translation>
    </message>
    <message numerus="yes">
        <source>The file is damaged: row %L1 of “%2” should be %Ln digit(s) that suit the rules.</source>
        <translation>
            <numerusform>El archivo está dañado: la fila %L1 de «%2» debería tener %Ln dígito acorde con las reglas.</numerusform>
            <numerusform>El archivo está dañado: la fila %L1 de «%2» debería tener %Ln dígitos acordes con las reglas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is damaged: move %L1 is not a button on this board.</source>
        <translation>El archivo está dañado: la jugada %L1 no es un botón de este tablero.</translation>
    </message>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>En la línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>En la línea %1: %2</translation>
    </message>
    <message>
        <source>“%1” is a spreadsheet&apos;s error value, not a light. Correct that cell.</source>
        <translation>«%1» es un valor de error de la hoja de cálculo, no una luz. Corrige esa celda.</translation>
    </message>
    <message>
        <source>The game from Flip is damaged or cut short, in its %1.</source>
        <translation>La partida de Flip está dañada o cortada, en %1.</translation>
    </message>
    <message>
        <source>The share code has a typo, or a part of it is missing.</source>
        <translation>El código tiene una errata o le falta una parte.</translation>
    </message>
    <message>
        <source>It has more lines than the limit of %L1.</source>
        <translation>Tiene más líneas que el límite de %L1.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation>El identificador «%1» se usa dos veces.</translation>
    </message>
    <message>
        <source>There is no light “%1” to lock.</source>
        <translation>No hay ninguna luz «%1» que bloquear.</translation>
    </message>
    <message>
        <source>A network needs its edges, and one row of values.</source>
        <translation>Una red necesita sus aristas y una fila de valores.</translation>
    </message>
    <message>
        <source>Levers need lamps, and a wiring that says what each lever changes.</source>
        <translation>Las palancas necesitan lámparas y un cableado que diga qué cambia cada una.</translation>
    </message>
    <message>
        <source>The levers must follow each other without a gap.</source>
        <translation>Las palancas deben ir seguidas, sin huecos.</translation>
    </message>
    <message>
        <source>Only a grid can have a pattern, or edges that join.</source>
        <translation>Solo una cuadrícula puede tener un patrón o bordes que se unen.</translation>
    </message>
    <message>
        <source>Each light and each button needs one name.</source>
        <translation>Cada luz y cada botón necesita un nombre.</translation>
    </message>
    <message>
        <source>Each state needs one name.</source>
        <translation>Cada estado necesita un nombre.</translation>
    </message>
    <message>
        <source>The network has more nodes than the limit of %L1.</source>
        <translation>La red tiene más nodos que el límite de %L1.</translation>
    </message>
    <message>
        <source>There are more buttons than the limit of %L1.</source>
        <translation>Hay más botones que el límite de %L1.</translation>
    </message>
    <message>
        <source>A name has from 1 to %L1 characters of readable text, and no quotation mark.</source>
        <translation>Un nombre tiene de 1 a %L1 caracteres de texto legible, sin comillas.</translation>
    </message>
    <message>
        <source>The name “%1” is given twice.</source>
        <translation>El nombre «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The name of a state is one word, one number or one symbol.</source>
        <translation>El nombre de un estado es una palabra, un número o un símbolo.</translation>
    </message>
    <message>
        <source>There is no light to lock at %1.</source>
        <translation>No hay ninguna luz que bloquear en %1.</translation>
    </message>
    <message>
        <source>Lit-only and alternating presses need buttons that are lights, and levers have no light of their own.</source>
        <translation>Pulsar solo las encendidas o alternar exige botones que sean luces, y las palancas no tienen luz propia.</translation>
    </message>
    <message>
        <source>Lit-only and alternating presses need two states.</source>
        <translation>Pulsar solo las encendidas o alternar exige dos estados.</translation>
    </message>
    <message>
        <source>The board has no lights.</source>
        <translation>El tablero no tiene luces.</translation>
    </message>
    <message>
        <source>Only a light that is also a button can be locked, not a lever or a lamp.</source>
        <translation>Solo se puede bloquear una luz que también sea botón, no una palanca ni una lámpara.</translation>
    </message>
    <message>
        <source>%1 can hold only a grid on which any light can be pressed at any time, so it would get this puzzle wrong.</source>
        <translation>%1 solo admite una cuadrícula en la que cualquier luz se puede pulsar en cualquier momento, así que falsearía este puzle.</translation>
    </message>
    <message>
        <source>In the field “%1”: %2</source>
        <translation>En el campo «%1»: %2</translation>
    </message>
    <message>
        <source>The light “%1” has no value.</source>
        <translation>La luz «%1» no tiene valor.</translation>
    </message>
    <message>
        <source>A light has one value, from the first state to the last.</source>
        <translation>Una luz tiene un solo valor, del primer estado al último.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The puzzle has no start. Add a line such as “start: 1 0 1”.</source>
        <translation>El puzle no tiene inicio. Añade una línea como «start: 1 0 1».</translation>
    </message>
    <message numerus="yes">
        <source>The start has %Ln value(s), but there are %L1 lights.</source>
        <translation>
            <numerusform>El inicio tiene %Ln valor, pero hay %L1 luces.</numerusform>
            <numerusform>El inicio tiene %Ln valores, pero hay %L1 luces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either edges or a line for each button, not both.</source>
        <translation>Da las aristas o una línea por botón, no ambas cosas.</translation>
    </message>
    <message>
        <source>A puzzle with its own wiring cannot have a pattern too.</source>
        <translation>Un puzle con cableado propio no puede tener además un patrón.</translation>
    </message>
    <message>
        <source>The start and the buttons do not make this shape.</source>
        <translation>El inicio y los botones no dan esta forma.</translation>
    </message>
    <message>
        <source>The goal is missing. It can be off, on, same, or values as for the start.</source>
        <translation>Falta el objetivo. Puede ser off, on, same o valores como los del inicio.</translation>
    </message>
    <message numerus="yes">
        <source>The goal does not have the lights of the start. It has %Ln value(s), for %L1 lights.</source>
        <translation>
            <numerusform>El objetivo no tiene las luces del inicio. Tiene %Ln valor para %L1 luces.</numerusform>
            <numerusform>El objetivo no tiene las luces del inicio. Tiene %Ln valores para %L1 luces.</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is directed. Only an undirected one is a network; for others, write each button as “A: A B”.</source>
        <translation>Este grafo es dirigido. Solo uno no dirigido es una red; para los demás, escribe cada botón como «A: A B».</translation>
    </message>
    <message>
        <source>This part of the graph was not understood. Write each edge as “a -- b”.</source>
        <translation>No se ha entendido esta parte del grafo. Escribe cada arista como «a -- b».</translation>
    </message>
    <message>
        <source>Write such a puzzle as “[.##.] (3) (1,3) (2)”: the goal, and then the lights of each button.</source>
        <translation>Escribe un puzle así como «[.##.] (3) (1,3) (2)»: el objetivo y luego las luces de cada botón.</translation>
    </message>
    <message>
        <source>“%1” takes one of: %2.</source>
        <translation>«%1» admite uno de estos: %2.</translation>
    </message>
    <message>
        <source>There can be from 2 to %L1 states. Give their number, or a different word for each.</source>
        <translation>Puede haber de 2 a %L1 estados. Da su número, o una palabra distinta para cada uno.</translation>
    </message>
    <message>
        <source>“%1” is not one of the states, which are %2.</source>
        <translation>«%1» no es uno de los estados, que son %2.</translation>
    </message>
    <message>
        <source>Write each edge as two names with a hyphen between them, as in “edges: A-B A-C”.</source>
        <translation>Escribe cada arista como dos nombres con un guion en medio, como en «edges: A-B A-C».</translation>
    </message>
    <message>
        <source>After “adds” comes one whole number for each light, as in “A adds (1, 0, -1)”.</source>
        <translation>Tras «adds» va un número entero por cada luz, como en «A adds (1, 0, -1)».</translation>
    </message>
    <message numerus="yes">
        <source>This button has %Ln amount(s), but needs one for each of the %L1 lights.</source>
        <translation>
            <numerusform>Este botón tiene %Ln cantidad, pero necesita una para cada una de las %L1 luces.</numerusform>
            <numerusform>Este botón tiene %Ln cantidades, pero necesita una para cada una de las %L1 luces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The light “%1” is listed twice. For two steps, write “%1+2”.</source>
        <translation>La luz «%1» aparece dos veces. Para dos pasos, escribe «%1+2».</translation>
    </message>
    <message>
        <source>There is no light “%1”. The lights are %2.</source>
        <translation>No hay ninguna luz «%1». Las luces son %2.</translation>
    </message>
    <message>
        <source>These words are not values. If they are the states, name those in the order of a press, as in “states: north east south west”.</source>
        <translation>Estas palabras no son valores. Si son los estados, nómbralos en el orden de una pulsación, como en «states: north east south west».</translation>
    </message>
    <message>
        <source>If they count from 1, give the states as %1.</source>
        <translation>Si cuentan desde 1, da los estados como %1.</translation>
    </message>
    <message>
        <source>“%1” could be several lights, or a light and an amount. Put commas between lights, and a space before an amount.</source>
        <translation>«%1» podrían ser varias luces, o una luz y una cantidad. Pon comas entre las luces y un espacio antes de una cantidad.</translation>
    </message>
    <message>
        <source>Write a button as “A: 1, 3”, with amounts as “A: 1 +2, 3 -1”, or as “A adds (2, 0, -1)”.</source>
        <translation>Escribe un botón como «A: 1, 3», con cantidades como «A: 1 +2, 3 -1», o como «A adds (2, 0, -1)».</translation>
    </message>
    <message>
        <source>A search found no puzzle under these rules. It seems that no press leads from another board to the goal.</source>
        <translation>Una búsqueda no encontró ningún puzle con estas reglas. Parece que ninguna pulsación lleva de otro tablero al objetivo.</translation>
    </message>
    <message>
        <source>The picture has %L1 × %L2 pixels, which is more than the limit of %L3 megapixels. Crop it to the board.</source>
        <translation>La imagen tiene %L1 × %L2 píxeles, más que el límite de %L3 megapíxeles. Recórtala al tablero.</translation>
    </message>
    <message>
        <source>The picture has only %L1 × %L2 pixels, which is too small to show a board.</source>
        <translation>La imagen solo tiene %L1 × %L2 píxeles: es demasiado pequeña para mostrar un tablero.</translation>
    </message>
    <message>
        <source>It is a %1 picture, and Qt&apos;s plugin for those is not installed. Save it as PNG.</source>
        <translation>Es una imagen %1, y el complemento de Qt para ellas no está instalado. Guárdala como PNG.</translation>
    </message>
    <message>
        <source>The %1 picture is cut short or damaged. Save or take it again.</source>
        <translation>La imagen %1 está incompleta o dañada. Vuelve a guardarla o a tomarla.</translation>
    </message>
    <message>
        <source>The picture is blank: all of it has one colour.</source>
        <translation>La imagen está vacía: toda ella es de un solo color.</translation>
    </message>
    <message>
        <source>A picture cannot be written as “%1”. Use .png.</source>
        <translation>No se puede escribir una imagen como «%1». Usa .png.</translation>
    </message>
    <message>
        <source>Its “%1” has more than %L2 characters.</source>
        <translation>Su «%1» tiene más de %L2 caracteres.</translation>
    </message>
    <message>
        <source>A pack may have up to %L1 levels.</source>
        <translation>Un paquete puede tener hasta %L1 niveles.</translation>
    </message>
    <message>
        <source>Level %L1: %2</source>
        <translation>Nivel %L1: %2</translation>
    </message>
    <message>
        <source>It is a pack of levels, and not one puzzle. Open it in the game.</source>
        <translation>Es un paquete de niveles, no un solo puzle. Ábrelo en el juego.</translation>
    </message>
    <message>
        <source>No %1 puzzle of par %L2 could be made in time, since proving a par is slow under these rules. Try a lower par.</source>
        <translation>No se pudo crear a tiempo ningún puzle de %1 con par %L2, porque demostrar un par es lento con estas reglas. Prueba un par más bajo.</translation>
    </message>
    <message>
        <source>As a description, it is larger than the limit of %L1 MB.</source>
        <translation>Como descripción, supera el límite de %L1 MB.</translation>
    </message>
    <message>
        <source>It is neither text in UTF-8 nor a PNG, JPEG, GIF, BMP, WebP or PBM picture. Save text with the encoding UTF-8.</source>
        <translation>No es texto en UTF-8 ni una imagen PNG, JPEG, GIF, BMP, WebP o PBM. Guarda el texto con la codificación UTF-8.</translation>
    </message>
    <message>
        <source>The goal can be off, on, same, or values as for the board.</source>
        <translation>El objetivo puede ser off, on, same o valores como los del tablero.</translation>
    </message>
    <message>
        <source>The field “%1” is unknown here, and could change the puzzle. JSON takes “board”, “goal”, “states” and “wrap”; other rules need a description, with lines such as “pattern: square”.</source>
        <translation>El campo «%1» no se conoce aquí y podría cambiar el puzle. JSON admite «board», «goal», «states» y «wrap»; otras reglas necesitan una descripción, con líneas como «pattern: square».</translation>
    </message>
    <message>
        <source>This is not valid UTF-8. Save the file again with the encoding UTF-8, which a spreadsheet calls “CSV UTF-8”.</source>
        <translation>Esto no es UTF-8 válido. Vuelve a guardar el archivo con la codificación UTF-8, que en una hoja de cálculo se llama «CSV UTF-8».</translation>
    </message>
    <message>
        <source>This line was not understood, and could change the puzzle. A share code gives all the rules and the goal itself.</source>
        <translation>Esta línea no se entendió y podría cambiar el puzle. Un código ya da todas las reglas y el objetivo.</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>«%1» no tiene valor.</translation>
    </message>
    <message>
        <source>“self” has no effect here. It needs edges, or buttons that are lights.</source>
        <translation>«self» no tiene efecto aquí. Necesita aristas, o botones que sean luces.</translation>
    </message>
    <message>
        <source>The picture cannot be decoded. It may be damaged, or larger than the limit of %L1 megapixels. Take it again, or save it as PNG.</source>
        <translation>No se puede decodificar la imagen. Puede estar dañada o superar el límite de %L1 megapíxeles. Vuelve a tomarla o guárdala como PNG.</translation>
    </message>
    <message>
        <source>This line begins with a row of lights. Put its words on a line of their own, or take them away.</source>
        <translation>Esta línea empieza con una fila de luces. Pon sus palabras en una línea aparte, o quítalas.</translation>
    </message>
    <message>
        <source>This line was not understood, and could change the puzzle. In its place, write a rule as “pattern: square” (all eight neighbours), “wrap: yes”, “states: 3” or “A toggles 1, 3”, and a goal as “goal: on”.</source>
        <translation>Esta línea no se entendió y podría cambiar el puzle. En su lugar, escribe una regla como «pattern: square» (las ocho vecinas), «wrap: yes», «states: 3» o «A toggles 1, 3», y un objetivo como «goal: on».</translation>
    </message>
    <message>
        <source>It is not a game that Lights Out has remembered.</source>
        <translation>No es un juego que Lights Out haya recordado.</translation>
    </message>
    <message>
        <source>It is too long for a table of buttons and lights.</source>
        <translation>Es demasiado largo para una tabla de botones y luces.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>This row has %L1 cells, and the first has %L2.</source>
        <translation>Esta fila tiene %L1 celdas, y la primera %L2.</translation>
    </message>
    <message>
        <source>There is no table in it.</source>
        <translation>No contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>The table has %L1 rows and %L2 columns. This board needs a row for each of its %L3 buttons, and a column for each of its %L4 lights.</source>
        <translation>La tabla tiene %L1 filas y %L2 columnas. Este tablero necesita una fila por cada uno de sus %L3 botones y una columna por cada una de sus %L4 luces.</translation>
    </message>
    <message>
        <source>An amount of %L1 always passes an end where there are %L2 states.</source>
        <translation>Una cantidad de %L1 siempre pasa de un extremo cuando hay %L2 estados.</translation>
    </message>
    <message>
        <source>There is no light at %1.</source>
        <translation>No hay ninguna luz en %1.</translation>
    </message>
    <message>
        <source>No light counts for the goal, so there is nothing to solve. Give at least one a value in place of “?”.</source>
        <translation>Ninguna luz cuenta para el objetivo, así que no hay nada que resolver. Da al menos a una un valor en lugar de «?».</translation>
    </message>
    <message>
        <source>A button that sets a light has no way back, so it cannot turn both ways.</source>
        <translation>Un botón que fija una luz no tiene vuelta atrás, así que no puede girar en ambos sentidos.</translation>
    </message>
    <message>
        <source>“wrap” has no effect here: it joins the edges of a grid with a pattern. For values that do not go round from the last state to the first, write “ends: stop”.</source>
        <translation>«wrap» no tiene efecto aquí: une los bordes de una cuadrícula con patrón. Para valores que no pasan del último estado al primero, escribe «ends: stop».</translation>
    </message>
    <message>
        <source>This look needs one short row of lights.</source>
        <translation>Este aspecto necesita una sola fila corta de luces.</translation>
    </message>
    <message>
        <source>A different number of states for each light is not supported.</source>
        <translation>No se admite un número distinto de estados para cada luz.</translation>
    </message>
    <message>
        <source>A limit on presses is not supported. Without it you get the fewest that there are in all.</source>
        <translation>No se admite un límite de pulsaciones. Sin él obtienes el menor número posible en total.</translation>
    </message>
    <message>
        <source>Moves that swap or permute pieces are not supported. A press can only add to lights, or set them.</source>
        <translation>No se admiten movimientos que intercambian o permutan piezas. Una pulsación solo puede sumar a las luces o fijarlas.</translation>
    </message>
    <message>
        <source>After “=” comes the state that the light gets, as in “red: a=1 b=0”.</source>
        <translation>Tras «=» va el estado que toma la luz, como en «red: a=1 b=0».</translation>
    </message>
    <message>
        <source>Under these rules no press changes a light, so there is no puzzle.</source>
        <translation>Con estas reglas ninguna pulsación cambia una luz, así que no hay rompecabezas.</translation>
    </message>
    <message>
        <source>No picture of the screen could be taken.</source>
        <translation>No se pudo capturar la pantalla.</translation>
    </message>
    <message>
        <source>--corners must lie on one screen.</source>
        <translation>--corners debe estar en una sola pantalla.</translation>
    </message>
    <message>
        <source>--order: “%1” is neither a light of the board as read (%2), such as r1c1, nor one of its colours: %3.</source>
        <translation>--order: «%1» no es una luz del tablero leído (%2), como r1c1, ni uno de sus colores: %3.</translation>
    </message>
    <message>
        <source>--order: %1 and %2 look the same.</source>
        <translation>--order: %1 y %2 se ven iguales.</translation>
    </message>
    <message>
        <source>--order needs a light of each state, and the picture has %1 looks.</source>
        <translation>--order necesita una luz de cada estado, y la imagen tiene %1 aspectos.</translation>
    </message>
    <message>
        <source>A puzzle without guessing needs up to 400 lights that are buttons, presses in any order, and one goal.</source>
        <translation>Un puzle sin adivinar necesita hasta 400 luces que sean botones, pulsaciones en cualquier orden y una sola meta.</translation>
    </message>
    <message>
        <source>No puzzle of this grade can be reasoned out on that board. Try another grade, or another size.</source>
        <translation>En ese tablero no se puede deducir ningún puzle de este grado. Prueba otro grado u otro tamaño.</translation>
    </message>
    <message>
        <source>JSON cannot have comments. Remove this one.</source>
        <translation>JSON no admite comentarios. Quita este.</translation>
    </message>
</context>
<context>
    <name>lightsout::ExchangeActions</name>
    <message>
        <source>Cop&amp;y the Board</source>
        <translation>&amp;Copiar el tablero</translation>
    </message>
    <message>
        <source>Copy a S&amp;hare Code</source>
        <translation>Copiar &amp;un código para compartir</translation>
    </message>
    <message>
        <source>Export the &amp;Board…</source>
        <translation>Exportar el &amp;tablero…</translation>
    </message>
    <message>
        <source>Export the Solut&amp;ion…</source>
        <translation>E&amp;xportar la solución…</translation>
    </message>
    <message>
        <source>Copied the board as text.</source>
        <translation>Tablero copiado como texto.</translation>
    </message>
    <message>
        <source>Copied the puzzle&apos;s share code</source>
        <translation>Código del puzle copiado</translation>
    </message>
    <message>
        <source>Copied a share code of this position, without the moves</source>
        <translation>Código de esta posición copiado, sin las jugadas</translation>
    </message>
    <message>
        <source>Pas&amp;te a Screenshot, Board or Code</source>
        <translation>&amp;Pegar una captura, un tablero o un código</translation>
    </message>
</context>
<context>
    <name>lightsout::ExportDialog</name>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Export the Solution</source>
        <translation>Exportar la solución</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Exportar el tablero</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>It holds only how often to press each button.</source>
        <translation>Solo contiene cuántas veces pulsar cada botón.</translation>
    </message>
    <message>
        <source>A picture to look at. It cannot be opened as a puzzle.</source>
        <translation>Una imagen para mirar. No se puede abrir como puzle.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>solution</source>
        <comment>file name</comment>
        <translation>solución</translation>
    </message>
    <message>
        <source>board</source>
        <comment>file name</comment>
        <translation>tablero</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>Exported “%1”</source>
        <translation>Se exportó «%1»</translation>
    </message>
</context>
<context>
    <name>lightsout::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>A&amp;brir reciente</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>G&amp;uardar como…</translation>
    </message>
    <message>
        <source>Open a Puzzle</source>
        <translation>Abrir un puzle</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>puzzle</source>
        <comment>file name</comment>
        <translation>puzle</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Guardar la partida</translation>
    </message>
    <message>
        <source>Saved games (*.lightsout)</source>
        <translation>Partidas guardadas (*.lightsout)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program.</source>
        <translation>Otra ventana u otro programa ha cambiado «%1».</translation>
    </message>
    <message>
        <source>If you replace it, what it holds now is lost.</source>
        <translation>Si lo reemplazas, se perderá lo que contiene ahora.</translation>
    </message>
    <message>
        <source>Choose &amp;another name…</source>
        <translation>Elegir &amp;otro nombre…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>%1

Nothing on disk was changed, and the game is still here. Save As can put it somewhere else.</source>
        <translation>%1

No se cambió nada en el disco y la partida sigue aquí. Con «Guardar como» puedes ponerla en otro sitio.</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>Se guardó «%1»</translation>
    </message>
    <message>
        <source>Puzzles and pictures (%1)</source>
        <translation>Puzles e imágenes (%1)</translation>
    </message>
</context>
<context>
    <name>lightsout::FollowControl</name>
    <message>
        <source>This desktop does not let a program watch the screen.</source>
        <translation>Este escritorio no permite que un programa observe la pantalla.</translation>
    </message>
    <message>
        <source>Following works under X11 and Windows. Here, copy a screenshot of your game and paste it, and paste another after each press that is asked for. That finds the rule too.</source>
        <translation>El seguimiento funciona en X11 y Windows. Aquí, copia una captura de tu juego y pégala, y pega otra tras cada pulsación que se pida. Así también se descubre la regla.</translation>
    </message>
    <message>
        <source>&amp;Paste a screenshot</source>
        <translation>&amp;Pegar una captura</translation>
    </message>
    <message>
        <source>Your game cannot be followed.</source>
        <translation>No se puede seguir tu juego.</translation>
    </message>
</context>
<context>
    <name>lightsout::Formats</name>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>JSON</source>
        <translation>JSON</translation>
    </message>
    <message>
        <source>LaTeX</source>
        <translation>LaTeX</translation>
    </message>
    <message>
        <source>PBM picture</source>
        <translation>Imagen PBM</translation>
    </message>
    <message>
        <source>Game ID for Flip</source>
        <translation>ID de partida para Flip</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Código para compartir</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>Description in words</source>
        <translation>Descripción con palabras</translation>
    </message>
</context>
<context>
    <name>lightsout::GameBoard</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>lightsout::GameHeader</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Repetidas</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Presses that bring a button back to where it started, and how many are allowed</source>
        <translation>Pulsaciones que devuelven un botón a su estado inicial, y cuántas se permiten</translation>
    </message>
    <message>
        <source>The fewest presses that solve this puzzle</source>
        <translation>El mínimo de pulsaciones que resuelve este puzle</translation>
    </message>
    <message>
        <source>This puzzle is impossible. Press W to see why.</source>
        <translation>Este puzle es imposible. Pulsa W para ver por qué.</translation>
    </message>
    <message>
        <source>This puzzle is impossible.</source>
        <translation>Este puzle es imposible.</translation>
    </message>
    <message>
        <source>Too many repeats to pass. Undo takes a repeat back.</source>
        <translation>Demasiadas repeticiones para superarlo. Deshacer quita una.</translation>
    </message>
    <message>
        <source>%L1/%L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Point at a button to see what it changes.</source>
        <translation>Señala un botón para ver qué cambia.</translation>
    </message>
    <message>
        <source>A press switches the neighbours too.</source>
        <translation>Al pulsar una cambian también sus vecinas.</translation>
    </message>
    <message>
        <source>Only a lit light can be pressed.</source>
        <translation>Solo se puede pulsar una luz encendida.</translation>
    </message>
    <message>
        <source>Lit and dark take turns: press a lit one now.</source>
        <translation>Encendidas y apagadas se turnan: pulsa ahora una encendida.</translation>
    </message>
    <message>
        <source>Lit and dark take turns: press a dark one now.</source>
        <translation>Encendidas y apagadas se turnan: pulsa ahora una apagada.</translation>
    </message>
    <message>
        <source>A dead end: no order of presses reaches the goal from here. Undo to go back.</source>
        <translation>Sin salida: desde aquí ningún orden llega al objetivo. Deshaz para volver.</translation>
    </message>
    <message>
        <source>There is nothing to solve. Start a new game.</source>
        <translation>No hay nada que resolver. Empieza una partida nueva.</translation>
    </message>
    <message numerus="yes">
        <source>A diamond marks a repeat, which only cancels your earlier presses there. %Ln more allowed.</source>
        <translation>
            <numerusform>Un rombo marca una repetición, que solo anula tus pulsaciones anteriores ahí. Se permite %Ln más.</numerusform>
            <numerusform>Un rombo marca una repetición, que solo anula tus pulsaciones anteriores ahí. Se permiten %Ln más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing may pass an end.</source>
        <translation>Nada puede pasar de un extremo.</translation>
    </message>
    <message>
        <source>A right click turns a button back.</source>
        <translation>Un clic derecho gira un botón hacia atrás.</translation>
    </message>
    <message>
        <source>That was your last repeat: press no button again that has a folded corner. Undo takes a repeat back.</source>
        <translation>Esa fue tu última repetición: no vuelvas a pulsar un botón con la esquina doblada. Deshacer retira una repetición.</translation>
    </message>
    <message>
        <source>Your marks solve it, with %1.</source>
        <translation>Tus marcas lo resuelven, con %1.</translation>
    </message>
    <message>
        <source>In pencil, a click only marks a press.</source>
        <translation>A lápiz, un clic solo marca una pulsación.</translation>
    </message>
    <message>
        <source>In pencil: the board after %1.</source>
        <translation>A lápiz: el tablero tras %1.</translation>
    </message>
    <message>
        <source>Every press can be worked out. Look for a light that has only one button left.</source>
        <translation>Cada pulsación se puede deducir. Busca una luz a la que solo quede un botón.</translation>
    </message>
</context>
<context>
    <name>lightsout::GameNaming</name>
    <message>
        <source>Name This Game</source>
        <translation>Poner nombre al juego</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Its rule, its goal and its colours are kept on Solve&apos;s first page.</source>
        <translation>Su regla, su objetivo y sus colores se guardan en la primera página de Resolver.</translation>
    </message>
</context>
<context>
    <name>lightsout::GoalChoices</name>
    <message>
        <source>All the same</source>
        <translation>Todas iguales</translation>
    </message>
    <message>
        <source>A pattern…</source>
        <translation>Un dibujo…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>El objetivo</translation>
    </message>
    <message>
        <source>Click until it looks like the goal</source>
        <translation>Dibuja el objetivo con clics</translation>
    </message>
    <message>
        <source>Which wins?</source>
        <translation>¿Cuál gana?</translation>
    </message>
    <message>
        <source>A picture does not show the goal.</source>
        <translation>Una imagen no muestra el objetivo.</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Any one</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Todas %1</translation>
    </message>
</context>
<context>
    <name>lightsout::GridFixer</name>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>How many different looks the cells have, counting that of any holes</source>
        <translation>Cuántos aspectos distintos tienen las casillas, contando el de los huecos</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Colores</translation>
    </message>
    <message>
        <source>A press goes through</source>
        <translation>Una pulsación recorre</translation>
    </message>
    <message>
        <source>These Are &amp;Lights</source>
        <translation>Son &amp;luces</translation>
    </message>
    <message>
        <source>Comes &amp;Earlier</source>
        <translation>Va &amp;antes</translation>
    </message>
    <message>
        <source>Comes &amp;Later</source>
        <translation>Va &amp;después</translation>
    </message>
    <message>
        <source>These Are &amp;Holes</source>
        <translation>Son &amp;huecos</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Lights on a side</source>
        <translation>Luces por lado</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>%1: holes</source>
        <translation>%1: huecos</translation>
    </message>
</context>
<context>
    <name>lightsout::Help</name>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Pressing a light switches it and the lights above, below and beside it. Turn them all off. The order does not matter, and par is the fewest presses that can do it. Click, or use the arrow keys and Enter.</source>
        <translation>Al pulsar una luz cambian ella y las de arriba, abajo y los lados. Apágalas todas. El orden no importa, y el par es el mínimo de pulsaciones con que se consigue. Haz clic, o usa las flechas e Intro.</translation>
    </message>
    <message>
        <source>Levels, repeats and stars</source>
        <translation>Niveles, repeticiones y estrellas</translation>
    </message>
    <message>
        <source>Pressing a button a second time only cancels the first: that is a repeat. A level allows a few, and later none, but Undo takes one back. A pass earns one star, a pass without help two, and par without help or undo three. Right-click or press M to plan with pencil marks.</source>
        <translation>Pulsar un botón por segunda vez solo anula la primera: eso es una repetición. Un nivel permite unas pocas, y más adelante ninguna, pero Deshacer quita una. Superarlo da una estrella; sin ayuda, dos; y en el par, sin ayuda ni deshacer, tres. Haz clic derecho o pulsa M para planear con marcas de lápiz.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Si te atascas</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Cómo funciona</translation>
    </message>
    <message>
        <source>A puzzle from elsewhere</source>
        <translation>Un puzle de otro sitio</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Cómo se juega</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>About Lights Out</source>
        <translation>Acerca de Lights Out</translation>
    </message>
    <message>
        <source>Lights Out %1

A puzzle game and solver, under the MIT licence.
The translations are machine-made.
Running on Qt %2.</source>
        <translation>Lights Out %1

Un juego de puzles con solucionador, bajo la licencia MIT.
Las traducciones están hechas por una máquina.
Funciona con Qt %2.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>En el tablero</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flechas</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Intro, Espacio</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
    </message>
    <message>
        <source>After a win, go on</source>
        <translation>Tras ganar, continuar</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Shift+Tab</source>
        <translation>Mayús+Tab</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Volver atrás</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Return from the side panel</source>
        <translation>Volver del panel lateral</translation>
    </message>
    <message>
        <source>A puzzle in words</source>
        <translation>Un puzle con palabras</translation>
    </message>
    <message>
        <source>You can also paste a puzzle as you would explain it, one thing on each line: “states: 4”, “start: 3 0 2”, “goal: same”, and then each button, as in “A toggles 1, 2”.</source>
        <translation>También puedes pegar un puzle como lo explicarías en inglés, una cosa por línea: «states: 4», «start: 3 0 2», «goal: same» y luego cada botón, como en «A toggles 1, 2».</translation>
    </message>
    <message>
        <source>Names work too, as in “states: north east south west” and “lights: inner outer”, and so do amounts, as in “brass: inner+2 outer-1”. A network is “edges: A-B B-C”. Further lines are “locked: B” and “presses: lit”. Export the Board shows any puzzle in this form.</source>
        <translation>También valen nombres, como en «states: north east south west» y «lights: inner outer», y cantidades, como en «brass: inner+2 outer-1». Una red es «edges: A-B B-C». Otras líneas son «locked: B» y «presses: lit». Al exportar el tablero se ve cualquier puzle en esta forma.</translation>
    </message>
    <message>
        <source>The solver that you can watch</source>
        <translation>El solucionador que puedes observar</translation>
    </message>
    <message>
        <source>Press the button, or in Solve set the light</source>
        <translation>Pulsar el botón o, en Resolver, poner la luz</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Ir al siguiente control</translation>
    </message>
    <message>
        <source>Paste a screenshot of it. Or go to Solve, pick what it looks like, and click the lights until they match. If you do not know its rule, show what each press does. The answer is always beside the board.</source>
        <translation>Pega una captura de pantalla. O ve a Resolver, elige a qué se parece y haz clic en las luces hasta que coincidan. Si no conoces su regla, muestra qué hace cada pulsación. La respuesta está siempre junto al tablero.</translation>
    </message>
    <message>
        <source>H tells where to look, then why, and then the press. Only that last step counts as help. S shows all the presses, and D plays them out.</source>
        <translation>H dice dónde mirar, luego por qué y luego la pulsación. Solo ese último paso cuenta como ayuda. S muestra todas las pulsaciones y D las reproduce.</translation>
    </message>
    <message>
        <source>While held, show the buttons that reach a light</source>
        <translation>Mientras se mantiene, muestra los botones que alcanzan una luz</translation>
    </message>
    <message>
        <source>The board&apos;s width</source>
        <translation>El ancho del tablero</translation>
    </message>
    <message>
        <source>The board&apos;s height</source>
        <translation>El alto del tablero</translation>
    </message>
    <message>
        <source>A light with a padlock changes, but cannot be pressed.</source>
        <translation>Una luz con candado cambia, pero no se puede pulsar.</translation>
    </message>
    <message>
        <source>Learn teaches a method that always works, and the mathematics behind it.</source>
        <translation>Aprender enseña un método que siempre funciona y sus matemáticas.</translation>
    </message>
    <message>
        <source>Follow my game watches it on your screen, and rings each tile to press.</source>
        <translation>Seguir mi juego lo observa en tu pantalla y rodea cada casilla que hay que pulsar.</translation>
    </message>
    <message>
        <source>This solver, the annealer, works on a copy of your board by trial and error. Errors are the lights that differ from the goal. In each cycle it tries a random press, and keeps it unless the errors rise. After ten failures in a row it pokes: two random presses, come what may. Past 5 × 5 it needs chased rows, where a move is a press in the top row followed by clearing each row from the one below. Hints do not wait for it: they come from an exact solver.</source>
        <translation>Este solucionador, el recocido, trabaja en una copia de tu tablero por ensayo y error. Los errores son las luces que difieren del objetivo. En cada ciclo prueba una pulsación al azar y la conserva salvo que aumenten los errores. Tras diez fallos seguidos da una sacudida: dos pulsaciones al azar, pase lo que pase. Más allá de 5 × 5 necesita las filas perseguidas, donde una jugada es pulsar en la primera fila y luego apagar cada fila desde la de debajo. Las pistas no lo esperan: vienen de un solucionador exacto.</translation>
    </message>
</context>
<context>
    <name>lightsout::HintCard</name>
    <message>
        <source>I see it</source>
        <translation>Ya lo veo</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Show the press</source>
        <translation>Ver la pulsación</translation>
    </message>
</context>
<context>
    <name>lightsout::HintWording</name>
    <message>
        <source>Last button</source>
        <translation>Último botón</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espejo</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Persecución</translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Silencioso</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>Retira una</translation>
    </message>
    <message>
        <source>One of your presses leads the wrong way. It changed the framed lights.</source>
        <translation>Una de tus pulsaciones va por mal camino. Cambió las luces enmarcadas.</translation>
    </message>
    <message>
        <source>Look at the framed light. Which buttons can still change it?</source>
        <translation>Mira la luz enmarcada. ¿Qué botones pueden cambiarla todavía?</translation>
    </message>
    <message>
        <source>Look at the framed lights. What would make that shape?</source>
        <translation>Mira las luces enmarcadas. ¿Qué haría esa forma?</translation>
    </message>
    <message>
        <source>Compare the two framed lights. Which buttons can still change each?</source>
        <translation>Compara las dos luces enmarcadas. ¿Qué botones pueden cambiar todavía cada una?</translation>
    </message>
    <message>
        <source>You have pressed the framed button. How did the puzzle look at first?</source>
        <translation>Has pulsado el botón enmarcado. ¿Cómo era el puzle al principio?</translation>
    </message>
    <message>
        <source>A chase from here would clear the board, but there is a shorter way.</source>
        <translation>Una persecución desde aquí apagaría el tablero, pero hay un camino más corto.</translation>
    </message>
    <message>
        <source>Chase the lights in your head or in pencil: row by row, press below each wrong one. The framed lights would stay wrong.</source>
        <translation>Persigue las luces de cabeza o a lápiz: fila a fila, pulsa debajo de cada una que esté mal. Las enmarcadas quedarían mal.</translation>
    </message>
    <message>
        <source>Nothing is forced here. Few buttons can still change the framed light, so start there.</source>
        <translation>Aquí nada es forzado. Pocos botones pueden cambiar aún la luz enmarcada, así que empieza ahí.</translation>
    </message>
    <message>
        <source>Comparing two lights rules out a crossed button.</source>
        <translation>Comparar dos luces descarta un botón tachado.</translation>
    </message>
    <message>
        <source>A chase from here clears the board, so the top row is done.</source>
        <translation>Una persecución desde aquí apaga el tablero, así que la primera fila está lista.</translation>
    </message>
    <message>
        <source>The puzzle began symmetric, and has a solution that is too. So press the twin of the framed button.</source>
        <translation>El puzle empezó simétrico, y tiene una solución que también lo es. Pulsa, pues, el gemelo del botón enmarcado.</translation>
    </message>
    <message>
        <source>Try one of those buttons in pencil, and see what that forces. If a light then cannot be put right, it was the wrong one.</source>
        <translation>Prueba uno de esos botones a lápiz y mira qué obliga. Si luego una luz no tiene arreglo, era el equivocado.</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>Pulsa %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Hint %L1 of 3</source>
        <translation>Pista %L1 de 3</translation>
    </message>
    <message numerus="yes">
        <source>Undo %Ln move(s) first: going on from here takes too many repeats.</source>
        <translation>
            <numerusform>Deshaz primero %Ln jugada: seguir desde aquí exige demasiadas repeticiones.</numerusform>
            <numerusform>Deshaz primero %Ln jugadas: seguir desde aquí exige demasiadas repeticiones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln push(es) to go).</source>
        <translation>
            <numerusform>%1 (falta %Ln empujón).</numerusform>
            <numerusform>%1 (faltan %Ln empujones).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln press(es) to go).</source>
        <translation>
            <numerusform>%1 (falta %Ln pulsación).</numerusform>
            <numerusform>%1 (faltan %Ln pulsaciones).</numerusform>
        </translation>
    </message>
    <message>
        <source>The framed lights share all their open buttons but the ringed one, so only that can make up their difference.</source>
        <translation>Las luces enmarcadas comparten todos sus botones libres salvo el del anillo, así que solo él puede salvar su diferencia.</translation>
    </message>
    <message>
        <source>Just one of the framed lights is wrong. They share all their open buttons but the ringed one, so only that can change one alone.</source>
        <translation>Solo una de las luces enmarcadas está mal. Comparten todos sus botones libres salvo el del anillo, así que solo él puede cambiar una sola.</translation>
    </message>
    <message>
        <source>The framed light is wrong, and only the ringed button can still change it. Any others are locked, pressed or crossed out.</source>
        <translation>La luz enmarcada está mal, y solo el botón del anillo puede cambiarla aún. Los demás están bloqueados, pulsados o tachados.</translation>
    </message>
    <message>
        <source>What a chase leaves depends only on the top row. So these lights tell what to press up there. If your table lacks them, try a top button and chase again.</source>
        <translation>Lo que deja una persecución depende solo de la primera fila. Así que estas luces dicen qué pulsar allí. Si no están en tu tabla, prueba un botón de arriba y persigue otra vez.</translation>
    </message>
    <message>
        <source>The ringed buttons together change nothing. Adding them to the %1 of a plain chase leaves only %2, starting in the top row.</source>
        <translation>Los botones con anillo juntos no cambian nada. Al sumarlos a las %1 de una persecución simple quedan solo %2, empezando por la primera fila.</translation>
    </message>
    <message>
        <source>A shortest way from here does without that press. Undo back to it, or press it again.</source>
        <translation>Un camino más corto desde aquí prescinde de esa pulsación. Deshaz hasta ella, o púlsala otra vez.</translation>
    </message>
    <message>
        <source>In a second chase, the presses of the first do not count.</source>
        <translation>En una segunda persecución, las pulsaciones de la primera no cuentan.</translation>
    </message>
    <message>
        <source>One press changes just these lights, and no other press fixes more lights. Going on like that solves the puzzle.</source>
        <translation>Una pulsación cambia justo estas luces, y ninguna otra arregla más. Seguir así resuelve el puzle.</translation>
    </message>
    <message>
        <source>Each light in a dashed frame needs no change, so the only button that could still change it is crossed out.</source>
        <translation>Cada luz con marco de trazos ya está bien, así que el único botón que aún podría cambiarla queda tachado.</translation>
    </message>
</context>
<context>
    <name>lightsout::HistogramChart</name>
    <message>
        <source>Full history</source>
        <translation>Historial completo</translation>
    </message>
    <message>
        <source>cycles spent at each error count</source>
        <translation>ciclos por número de errores</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>errores</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>ciclos</translation>
    </message>
    <message>
        <source>Over the whole run the errors ranged from %L1 to %L2, and were most often %L3.</source>
        <translation>En toda la ejecución los errores fueron de %L1 a %L2, y lo más frecuente fue %L3.</translation>
    </message>
    <message numerus="yes">
        <source>cycles at %Ln error(s): %L1</source>
        <translation>
            <numerusform>ciclos con %Ln error: %L1</numerusform>
            <numerusform>ciclos con %Ln errores: %L1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::HistoryChart</name>
    <message>
        <source>Recent history</source>
        <translation>Reciente</translation>
    </message>
    <message numerus="yes">
        <source>last %n cycle(s); a dot is a poke</source>
        <translation>
            <numerusform>último %n ciclo; punto: sacudida</numerusform>
            <numerusform>últimos %n ciclos; punto: sacudida</numerusform>
        </translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>ciclo</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>errores</translation>
    </message>
    <message numerus="yes">
        <source>Lately the errors ranged from %L1 to %L2, with %Ln poke(s). Now they are at %L3.</source>
        <translation>
            <numerusform>Últimamente los errores fueron de %L1 a %L2, con %Ln sacudida. Ahora están en %L3.</numerusform>
            <numerusform>Últimamente los errores fueron de %L1 a %L2, con %Ln sacudidas. Ahora están en %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cycle %L1: %Ln error(s), after a poke</source>
        <translation>
            <numerusform>ciclo %L1: %Ln error, tras sacudida</numerusform>
            <numerusform>ciclo %L1: %Ln errores, tras sacudida</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cycle %L1: %Ln error(s)</source>
        <translation>
            <numerusform>ciclo %L1: %Ln error</numerusform>
            <numerusform>ciclo %L1: %Ln errores</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Importer</name>
    <message>
        <source>All off, %1</source>
        <translation>Todo apagado, %1</translation>
    </message>
    <message>
        <source>All on, %1</source>
        <translation>Todo encendido, %1</translation>
    </message>
    <message>
        <source>The same goal, %1</source>
        <translation>El mismo objetivo, %1</translation>
    </message>
    <message>
        <source>Which rules is this board for?</source>
        <translation>¿Para qué reglas es este tablero?</translation>
    </message>
    <message>
        <source>It brings no rules and no goal of its own. The first choice has those on screen.</source>
        <translation>No trae reglas ni objetivo propios. La primera opción usa los que hay en pantalla.</translation>
    </message>
    <message>
        <source>How is this board to be read?</source>
        <translation>¿Cómo hay que leer este tablero?</translation>
    </message>
    <message>
        <source>The text could not be read as a board.</source>
        <translation>No se pudo leer el texto como un tablero.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>No se pudo abrir «%1».</translation>
    </message>
    <message>
        <source>It does not fit the rules on screen (%1). Undo brings those back.</source>
        <translation>No encaja con las reglas en pantalla (%1). Deshacer las recupera.</translation>
    </message>
    <message>
        <source>It does not fit the holes on screen. The first choice keeps them, and drops any light that falls on one.</source>
        <translation>No encaja con los huecos en pantalla. La primera opción los conserva y descarta las luces que caen en uno.</translation>
    </message>
    <message>
        <source>A choice that is missing here has a fault, and cannot be read.</source>
        <translation>Las opciones que faltan aquí tienen un error y no se pueden leer.</translation>
    </message>
    <message>
        <source>Only the first %L1 are offered.</source>
        <translation>Solo se ofrecen los primeros %L1.</translation>
    </message>
    <message>
        <source>Your other game of this puzzle waits in Game → Unfinished Games.</source>
        <translation>Tu otra partida de este puzle espera en Juego → Partidas sin terminar.</translation>
    </message>
    <message>
        <source>All the same, %1</source>
        <translation>Todas iguales, %1</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>No se pudo leer la imagen.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Leyendo la imagen…</translation>
    </message>
    <message>
        <source>Make a pack of them…</source>
        <translation>Hacer un paquete con ellos…</translation>
    </message>
    <message>
        <source>That is a link, and not the picture itself.</source>
        <translation>Eso es un enlace, no la imagen.</translation>
    </message>
    <message>
        <source>In your browser, right-click the picture and choose “Copy image”. Then paste again.</source>
        <translation>En el navegador, haz clic derecho en la imagen y elige «Copiar imagen». Luego vuelve a pegar.</translation>
    </message>
    <message>
        <source>Edit the text…</source>
        <translation>Editar el texto…</translation>
    </message>
    <message>
        <source>Some of the text was not understood.</source>
        <translation>No se entendió una parte del texto.</translation>
    </message>
</context>
<context>
    <name>lightsout::ImpossibleLesson</name>
    <message>
        <source>It has a diamond on the board, at %1.</source>
        <translation>Tiene un rombo en el tablero, en %1.</translation>
    </message>
    <message>
        <source>Each has a diamond on the board.</source>
        <translation>Cada una tiene un rombo en el tablero.</translation>
    </message>
    <message>
        <source>Repair the board</source>
        <translation>Reparar el tablero</translation>
    </message>
    <message>
        <source>The smallest repair</source>
        <translation>La reparación mínima</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln framed light(s).</source>
        <translation>
            <numerusform>Fíjate en %Ln luz enmarcada.</numerusform>
            <numerusform>Fíjate en las %Ln luces enmarcadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up their numbers, taking one marked ×2 twice, and so on. Every press changes that sum by a multiple of %L1.

Now the sum is %L2, and at the goal it is %L3. Those do not differ by a multiple of %L1, so no presses lead from one to the other.</source>
        <translation>Suma sus números, contando dos veces la marcada con ×2, y así sucesivamente. Cada pulsación cambia esa suma en un múltiplo de %L1.

Ahora la suma es %L2, y en el objetivo es %L3. No difieren en un múltiplo de %L1, así que no hay pulsaciones que lleven de una a otra.</translation>
    </message>
    <message>
        <source>Every press changes an even number of them.</source>
        <translation>Cada pulsación cambia un número par de ellas.</translation>
    </message>
    <message numerus="yes">
        <source>Right now %Ln of them are on, which is an odd number.</source>
        <translation>
            <numerusform>Ahora hay %Ln encendida, que es un número impar.</numerusform>
            <numerusform>Ahora hay %Ln encendidas, que es un número impar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right now %Ln of them differ from the goal, which is an odd number.</source>
        <translation>
            <numerusform>Ahora %Ln difiere del objetivo, que es un número impar.</numerusform>
            <numerusform>Ahora %Ln difieren del objetivo, que es un número impar.</numerusform>
        </translation>
    </message>
    <message>
        <source>An odd number stays odd when it changes by an even one, so it can never reach 0. That is why no presses solve this board.</source>
        <translation>Un número impar sigue siendo impar si cambia en uno par, así que nunca llega a 0. Por eso no hay pulsaciones que resuelvan este tablero.</translation>
    </message>
    <message>
        <source>This board can be solved, and so can every other of its size and rules. On some sizes, such as 5 × 5, most boards are impossible.</source>
        <translation>Este tablero tiene solución, igual que cualquier otro de su tamaño y sus reglas. En algunos tamaños, como 5 × 5, la mayoría de los tableros son imposibles.</translation>
    </message>
    <message>
        <source>Repaired. Undo takes that back.</source>
        <translation>Reparado. Deshacer lo revierte.</translation>
    </message>
    <message>
        <source>This board can be solved. Of all boards with its size and rules, only one in %1 can.</source>
        <translation>Este tablero tiene solución. De todos los de su tamaño y sus reglas, solo la tiene uno de cada %1.</translation>
    </message>
    <message>
        <source>The reason is that there are groups of lights of which every press changes an even number. A board with an odd number of wrong lights in such a group is impossible.</source>
        <translation>La razón es que hay grupos de luces de los que cada pulsación cambia un número par. Un tablero con un número impar de luces erróneas en uno de esos grupos es imposible.</translation>
    </message>
    <message>
        <source>The reason is that there are sums of lights that no press can change. A board whose sum is not that of the goal is impossible.</source>
        <translation>La razón es que hay sumas de luces que ninguna pulsación puede cambiar. Un tablero cuya suma no es la del objetivo es imposible.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Add up their numbers, counting the first state as 0 and taking one marked ×2 twice, and so on. Every press changes that sum by a multiple of %L1.

With all the lights the same, the sum is a multiple of %L1. Now it is %L2, so no presses make them all the same.</source>
        <translation>Suma sus números, contando el primer estado como 0 y dos veces la marcada con ×2, y así sucesivamente. Cada pulsación cambia esa suma en un múltiplo de %L1.

Con todas las luces iguales, la suma es múltiplo de %L1. Ahora es %L2, así que ninguna pulsación las iguala.</translation>
    </message>
    <message>
        <source>Point at any button to check. The one at %1 changes %2 of them.</source>
        <translation>Señala cualquier botón para comprobarlo. El de %1 cambia %2 de ellas.</translation>
    </message>
    <message>
        <source>Point at any button to check. The one at %1 adds %2 to the sum.</source>
        <translation>Señala cualquier botón para comprobarlo. El de %1 añade %2 a la suma.</translation>
    </message>
    <message>
        <source>Under these rules a board can be impossible in two ways. No presses may add up to the goal; or some do, but no order of them keeps to the rule. The second has no short proof to look at: the solver rules the orders out by a parity, or by trying them all.</source>
        <translation>Con estas reglas un tablero puede ser imposible de dos maneras. Puede que ninguna combinación de pulsaciones sume el objetivo; o que alguna lo haga, pero ningún orden respete la regla. Lo segundo no tiene una prueba corta que mirar: el solucionador descarta los órdenes por paridad o probándolos todos.</translation>
    </message>
    <message>
        <source>This board can be solved.</source>
        <translation>Este tablero tiene solución.</translation>
    </message>
    <message>
        <source>This board can be solved. A board is impossible if there is a sum of its lights that no press changes, and that differs from the sum of every board that is all the same.</source>
        <translation>Este tablero tiene solución. Un tablero es imposible si hay una suma de sus luces que ninguna pulsación cambia y que difiere de la de todo tablero con todas iguales.</translation>
    </message>
</context>
<context>
    <name>lightsout::KeptPictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Tu captura de pantalla</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnPlace</name>
    <message>
        <source>&amp;Why Is It Impossible?</source>
        <translation>¿Por &amp;qué es imposible?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>&amp;Aprender</translation>
    </message>
    <message>
        <source>The mathematics</source>
        <translation>Las matemáticas</translation>
    </message>
    <message>
        <source>✓ Done. %1</source>
        <translation>✓ Hecha. %1</translation>
    </message>
    <message>
        <source>Pick a lesson. Each has a small board of its own, and ends with a task.</source>
        <translation>Elige una lección. Cada una tiene su pequeño tablero y termina con una tarea.</translation>
    </message>
    <message>
        <source>%L1 of %L2 lessons done</source>
        <translation>%L1 de %L2 lecciones hechas</translation>
    </message>
</context>
<context>
    <name>lightsout::LessonList</name>
    <message>
        <source>1. Light chasing</source>
        <translation>1. Perseguir las luces</translation>
    </message>
    <message>
        <source>A method that always works, by hand.</source>
        <translation>Un método a mano que siempre funciona.</translation>
    </message>
    <message>
        <source>Clear the board row by row. The tutor shows each press.</source>
        <translation>Apaga el tablero fila a fila. El tutor muestra cada pulsación.</translation>
    </message>
    <message>
        <source>2. Boards as matrices</source>
        <translation>2. Tableros como matrices</translation>
    </message>
    <message>
        <source>A press is an addition, so order does not matter.</source>
        <translation>Pulsar es sumar, así que el orden no importa.</translation>
    </message>
    <message>
        <source>Point at a button on the board to see its press as a sum.</source>
        <translation>Señala un botón del tablero para ver su pulsación como una suma.</translation>
    </message>
    <message>
        <source>3. Solving by elimination</source>
        <translation>3. Resolver por eliminación</translation>
    </message>
    <message>
        <source>One equation for each light, solved a column at a time.</source>
        <translation>Una ecuación por luz, resueltas columna a columna.</translation>
    </message>
    <message>
        <source>Each line is the equation of one light: what each button adds to it, and after = the change that it needs.</source>
        <translation>Cada línea es la ecuación de una luz: lo que le suma cada botón y, tras el =, el cambio que necesita.</translation>
    </message>
    <message>
        <source>4. Quiet patterns</source>
        <translation>4. Patrones silenciosos</translation>
    </message>
    <message>
        <source>Presses that change nothing give more solutions.</source>
        <translation>Las pulsaciones que no cambian nada dan más soluciones.</translation>
    </message>
    <message>
        <source>Play a quiet pattern, and watch the board come back.</source>
        <translation>Reproduce un patrón silencioso y mira cómo vuelve el tablero.</translation>
    </message>
    <message>
        <source>5. Why a board is impossible</source>
        <translation>5. Por qué uno es imposible</translation>
    </message>
    <message>
        <source>A proof that you can check, and the smallest repair.</source>
        <translation>Una prueba que puedes comprobar y la reparación mínima.</translation>
    </message>
    <message>
        <source>See what no press can change.</source>
        <translation>Mira lo que ninguna pulsación puede cambiar.</translation>
    </message>
</context>
<context>
    <name>lightsout::LessonPage</name>
    <message>
        <source>‹ All lessons</source>
        <translation>‹ Lecciones</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Lección anterior</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Lección siguiente</translation>
    </message>
    <message>
        <source>Demonstration: press %L1 of %L2. Your game is not changed.</source>
        <translation>Demostración: pulsación %L1 de %L2. Tu partida no cambia.</translation>
    </message>
    <message>
        <source>The lesson&apos;s board</source>
        <translation>El de la lección</translation>
    </message>
    <message>
        <source>Your turn: try the task</source>
        <translation>Tu turno: haz la tarea</translation>
    </message>
    <message>
        <source>A press here is a move in your game.</source>
        <translation>Una pulsación aquí es una jugada de tu partida.</translation>
    </message>
    <message>
        <source>This lesson does not apply to your puzzle, so it has a board of its own.</source>
        <translation>Esta lección no se aplica a tu puzle, así que tiene su propio tablero.</translation>
    </message>
</context>
<context>
    <name>lightsout::Levels</name>
    <message>
        <source>First Light</source>
        <translation>Primera luz</translation>
    </message>
    <message>
        <source>Learn what one press does.</source>
        <translation>Aprende qué hace una pulsación.</translation>
    </message>
    <message>
        <source>Turn every light off. Press the middle one: it switches its neighbours too.</source>
        <translation>Apaga todas las luces. Pulsa la del centro: también cambia sus vecinas.</translation>
    </message>
    <message>
        <source>At an edge, a press has only three neighbours to switch.</source>
        <translation>En un borde, una pulsación solo tiene tres vecinas que cambiar.</translation>
    </message>
    <message>
        <source>Par is the fewest presses. Match it with no undo for three stars.</source>
        <translation>El par es el mínimo de pulsaciones. Iguálalo sin deshacer y tendrás tres estrellas.</translation>
    </message>
    <message>
        <source>A light that two presses reach is switched twice, and looks untouched.</source>
        <translation>Una luz a la que llegan dos pulsaciones cambia dos veces y parece intacta.</translation>
    </message>
    <message>
        <source>Sometimes the button to press is a dark one.</source>
        <translation>A veces el botón que hay que pulsar está apagado.</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Solapamientos</translation>
    </message>
    <message>
        <source>Where two presses meet, they cancel.</source>
        <translation>Donde dos pulsaciones coinciden, se anulan.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espejos</translation>
    </message>
    <message>
        <source>Try the same presses on both sides.</source>
        <translation>Prueba las mismas pulsaciones a ambos lados.</translation>
    </message>
    <message>
        <source>Pinwheels</source>
        <translation>Molinetes</translation>
    </message>
    <message>
        <source>These look the same upside down.</source>
        <translation>Estos se ven igual boca abajo.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Signos</translation>
    </message>
    <message>
        <source>Plan with pencil marks: right-click.</source>
        <translation>Planea con marcas de lápiz: clic derecho.</translation>
    </message>
    <message>
        <source>Deep Night</source>
        <translation>Noche cerrada</translation>
    </message>
    <message>
        <source>Up to the hardest that 5 × 5 can be.</source>
        <translation>Hasta lo más difícil que puede ser un 5 × 5.</translation>
    </message>
    <message>
        <source>Small Rooms</source>
        <translation>Cuartos pequeños</translation>
    </message>
    <message>
        <source>Little boards are nearly all edge.</source>
        <translation>Los tableros pequeños son casi todo borde.</translation>
    </message>
    <message>
        <source>Wide Halls</source>
        <translation>Grandes salas</translation>
    </message>
    <message>
        <source>More room, and more to keep track of.</source>
        <translation>Más espacio, y más que vigilar.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>The goal is a picture, not the dark.</source>
        <translation>El objetivo es un dibujo, no la oscuridad.</translation>
    </message>
    <message>
        <source>Masterworks</source>
        <translation>Obras maestras</translation>
    </message>
    <message>
        <source>Every press has to count.</source>
        <translation>Cada pulsación cuenta.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>Sin bordes</translation>
    </message>
    <message>
        <source>Every edge joins the opposite one.</source>
        <translation>Cada borde se une con el opuesto.</translation>
    </message>
    <message>
        <source>A press at an edge reaches round to the opposite edge.</source>
        <translation>Una pulsación en un borde llega hasta el borde opuesto.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>A hole is neither light nor button.</source>
        <translation>Un hueco no es luz ni botón.</translation>
    </message>
    <message>
        <source>A press beside a hole has one light fewer to switch.</source>
        <translation>Una pulsación junto a un hueco cambia una luz menos.</translation>
    </message>
    <message>
        <source>The Third State</source>
        <translation>El tercer estado</translation>
    </message>
    <message>
        <source>Lights count up, and then go dark.</source>
        <translation>Las luces van subiendo y luego se apagan.</translation>
    </message>
    <message>
        <source>A press adds 1 to each light, and after 2 comes dark.</source>
        <translation>Una pulsación suma 1 a cada luz, y después del 2 se apaga.</translation>
    </message>
    <message>
        <source>A button may be pressed twice. Only its third press is a repeat.</source>
        <translation>Un botón se puede pulsar dos veces. Solo la tercera es una repetición.</translation>
    </message>
    <message>
        <source>These lights have four states: after 3 comes dark.</source>
        <translation>Estas luces tienen cuatro estados: después del 3 se apagan.</translation>
    </message>
    <message>
        <source>New Moves</source>
        <translation>Jugadas nuevas</translation>
    </message>
    <message>
        <source>Other patterns than the plus.</source>
        <translation>Patrones distintos de la cruz.</translation>
    </message>
    <message>
        <source>A press switches itself and its diagonal neighbours.</source>
        <translation>Una pulsación cambia su luz y sus vecinas en diagonal.</translation>
    </message>
    <message>
        <source>A press switches the whole 3 × 3 square around it.</source>
        <translation>Una pulsación cambia todo el cuadrado de 3 × 3 que la rodea.</translation>
    </message>
    <message>
        <source>A press switches its whole row and column.</source>
        <translation>Una pulsación cambia toda su fila y su columna.</translation>
    </message>
    <message>
        <source>A press switches itself and every light a knight&apos;s move away.</source>
        <translation>Una pulsación cambia su luz y todas las que están a un salto de caballo.</translation>
    </message>
    <message>
        <source>Tangles</source>
        <translation>Enredos</translation>
    </message>
    <message>
        <source>Odd wirings, and rules combined.</source>
        <translation>Cableados raros y reglas combinadas.</translation>
    </message>
    <message>
        <source>Light the dotted cells. The map on each button shows what it switches.</source>
        <translation>Enciende las casillas con punto. El mapa de cada botón muestra qué cambia.</translation>
    </message>
    <message>
        <source>This pattern is lopsided. Point at a button to see it.</source>
        <translation>Este patrón es asimétrico. Señala un botón para verlo.</translation>
    </message>
    <message>
        <source>Every light has two neighbours, and there is no edge to start from.</source>
        <translation>Cada luz tiene dos vecinas, y no hay borde por donde empezar.</translation>
    </message>
    <message>
        <source>On a ring, a press switches the light and the two beside it.</source>
        <translation>En un anillo, una pulsación cambia la luz y las dos de al lado.</translation>
    </message>
    <message>
        <source>The order of your presses never matters.</source>
        <translation>El orden de tus pulsaciones no importa.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Six neighbours for every light.</source>
        <translation>Seis vecinas para cada luz.</translation>
    </message>
    <message>
        <source>One Flower</source>
        <translation>Una flor</translation>
    </message>
    <message>
        <source>On a hexagon, a press switches the light and all six around it.</source>
        <translation>En un hexágono, una pulsación cambia la luz y las seis que la rodean.</translation>
    </message>
    <message>
        <source>Two Corners</source>
        <translation>Dos esquinas</translation>
    </message>
    <message>
        <source>The Eye</source>
        <translation>El ojo</translation>
    </message>
    <message>
        <source>Where two flowers share a light, it stays dark.</source>
        <translation>Donde dos flores comparten una luz, esta queda apagada.</translation>
    </message>
    <message>
        <source>Three Leaves</source>
        <translation>Tres hojas</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Trébol</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>Trifolio</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo de nieve</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Palancas</translation>
    </message>
    <message>
        <source>Follow the wires from each lever to its lamps.</source>
        <translation>Sigue los cables de cada palanca hasta sus lámparas.</translation>
    </message>
    <message>
        <source>One Pull</source>
        <translation>Un tirón</translation>
    </message>
    <message>
        <source>A lever switches the lamps that it is wired to. Point at one to see them.</source>
        <translation>Una palanca cambia las lámparas a las que está conectada. Señala una para verlas.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Begin with a lamp that only one lever reaches.</source>
        <translation>Empieza por una lámpara a la que solo llega una palanca.</translation>
    </message>
    <message>
        <source>Bucket Chain</source>
        <translation>Cadena humana</translation>
    </message>
    <message>
        <source>Pass a light along until it meets the other.</source>
        <translation>Ve pasando una luz hasta que se encuentre con la otra.</translation>
    </message>
    <message>
        <source>Short Cut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>There is a long way and a short one.</source>
        <translation>Hay un camino largo y otro corto.</translation>
    </message>
    <message>
        <source>All But One</source>
        <translation>Todas menos una</translation>
    </message>
    <message>
        <source>Each lever leaves one lamp alone.</source>
        <translation>Cada palanca deja en paz una lámpara.</translation>
    </message>
    <message>
        <source>Six Torches</source>
        <translation>Seis antorchas</translation>
    </message>
    <message>
        <source>This time, light every lamp.</source>
        <translation>Esta vez, enciende todas las lámparas.</translation>
    </message>
    <message>
        <source>Halves and Quarters</source>
        <translation>Mitades y cuartos</translation>
    </message>
    <message>
        <source>Signal Box</source>
        <translation>Garita de señales</translation>
    </message>
    <message>
        <source>Every lamp has two levers or more. Try one, and see what follows.</source>
        <translation>Cada lámpara tiene dos palancas o más. Prueba una y mira qué se sigue.</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Diales</translation>
    </message>
    <message>
        <source>Every press is a turn to the right.</source>
        <translation>Cada pulsación es un giro a la derecha.</translation>
    </message>
    <message>
        <source>Quarter Turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
    <message>
        <source>A press turns a dial and its neighbours clockwise. Make them all point up.</source>
        <translation>Una pulsación gira un dial y sus vecinos en sentido horario. Haz que todos apunten hacia arriba.</translation>
    </message>
    <message>
        <source>About Face</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>A dial may need several presses. Only a full turn is a repeat.</source>
        <translation>Un dial puede necesitar varias pulsaciones. Solo una vuelta completa es una repetición.</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Abanico</translation>
    </message>
    <message>
        <source>Set the first dial with the second, the second with the third, and so on.</source>
        <translation>Ajusta el primer dial con el segundo, el segundo con el tercero, y así sucesivamente.</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Engranajes</translation>
    </message>
    <message>
        <source>These mesh: a dial turns its neighbours the other way.</source>
        <translation>Estos engranan: un dial gira a sus vecinos en sentido contrario.</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>Estatuas</translation>
    </message>
    <message>
        <source>Any direction will do, as long as they all agree.</source>
        <translation>Vale cualquier dirección, siempre que coincidan todas.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Remolino</translation>
    </message>
    <message>
        <source>Round Table</source>
        <translation>Mesa redonda</translation>
    </message>
    <message>
        <source>These have three directions.</source>
        <translation>Estos tienen tres direcciones.</translation>
    </message>
    <message>
        <source>Weather Vanes</source>
        <translation>Veletas</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Redes</translation>
    </message>
    <message>
        <source>Neighbours are whatever a line joins.</source>
        <translation>Son vecinos los que une una línea.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>A press switches a node and all that it is joined to.</source>
        <translation>Una pulsación cambia un nodo y todos los que están unidos a él.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Mancuerna</translation>
    </message>
    <message>
        <source>Look for presses that cover every node just once.</source>
        <translation>Busca pulsaciones que cubran cada nodo una sola vez.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araña</translation>
    </message>
    <message>
        <source>Only two buttons reach the end of a leg.</source>
        <translation>Solo dos botones alcanzan el extremo de una pata.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lazo</translation>
    </message>
    <message>
        <source>Family Tree</source>
        <translation>Árbol genealógico</translation>
    </message>
    <message>
        <source>Petersen</source>
        <translation>Petersen</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>A locked light changes, but cannot be pressed.</source>
        <translation>Una luz bloqueada cambia, pero no se puede pulsar.</translation>
    </message>
    <message>
        <source>Out of Reach</source>
        <translation>Fuera de alcance</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>Foso</translation>
    </message>
    <message>
        <source>False Friend</source>
        <translation>Falso amigo</translation>
    </message>
    <message>
        <source>The obvious button is locked. Find another way.</source>
        <translation>El botón evidente está bloqueado. Busca otra manera.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Torreón</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Damero</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Jaula</translation>
    </message>
    <message>
        <source>Locked Flower</source>
        <translation>Flor bloqueada</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>El camino largo</translation>
    </message>
    <message>
        <source>One press would do, if only it were allowed.</source>
        <translation>Bastaría una pulsación, si estuviera permitida.</translation>
    </message>
    <message>
        <source>Lit Only</source>
        <translation>Solo encendidas</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed, so the order matters.</source>
        <translation>Solo se puede pulsar una luz encendida, así que el orden importa.</translation>
    </message>
    <message>
        <source>Still Burning</source>
        <translation>Aún arde</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed.</source>
        <translation>Solo se puede pulsar una luz encendida.</translation>
    </message>
    <message>
        <source>First Things First</source>
        <translation>Lo primero es lo primero</translation>
    </message>
    <message>
        <source>One press can light the buttons that you need next.</source>
        <translation>Una pulsación puede encender los botones que necesitas después.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Cuatro esquinas</translation>
    </message>
    <message>
        <source>Last Ember</source>
        <translation>Última brasa</translation>
    </message>
    <message>
        <source>To put it out, you must first let it spread.</source>
        <translation>Para apagarla, primero debes dejar que se extienda.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Mecha</translation>
    </message>
    <message>
        <source>Carry one light across to the other.</source>
        <translation>Lleva una luz hasta la otra.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Incendio</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Aspa</translation>
    </message>
    <message>
        <source>The Cube</source>
        <translation>El cubo</translation>
    </message>
    <message>
        <source>Six faces, unfolded. Sides with the same letter join.</source>
        <translation>Seis caras desplegadas. Los lados con la misma letra se unen.</translation>
    </message>
    <message>
        <source>Front Face</source>
        <translation>Cara frontal</translation>
    </message>
    <message>
        <source>This is a cube, unfolded. A press switches a light and its four neighbours.</source>
        <translation>Es un cubo desplegado. Una pulsación cambia una luz y sus cuatro vecinas.</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Por el borde</translation>
    </message>
    <message>
        <source>Sides with the same letter join, so a press reaches across. Point at a light to see it.</source>
        <translation>Los lados con la misma letra se unen, así que una pulsación los cruza. Señala una luz para verlo.</translation>
    </message>
    <message>
        <source>Round the Back</source>
        <translation>Por detrás</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Esquina</translation>
    </message>
    <message>
        <source>Three faces meet at every corner.</source>
        <translation>En cada esquina se juntan tres caras.</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Polos</translation>
    </message>
    <message>
        <source>Equator</source>
        <translation>Ecuador</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>A lit light in the wall has only one button beside it.</source>
        <translation>Una luz encendida de la muralla solo tiene un botón al lado.</translation>
    </message>
    <message>
        <source>Sliding Locks</source>
        <translation>Cerraduras deslizantes</translation>
    </message>
    <message>
        <source>Plates go both ways, and none may pass an end.</source>
        <translation>Las placas van en ambos sentidos y ninguna puede pasar de un extremo.</translation>
    </message>
    <message>
        <source>One Push</source>
        <translation>Un empujón</translation>
    </message>
    <message>
        <source>Click an arrow to push its plate. Bring every plate into the band.</source>
        <translation>Haz clic en una flecha para empujar su placa. Lleva todas las placas a la franja.</translation>
    </message>
    <message>
        <source>Tied Together</source>
        <translation>Atadas</translation>
    </message>
    <message>
        <source>A drags B along, but B moves alone. So settle A, and then mend B.</source>
        <translation>A arrastra a B, pero B se mueve sola. Coloca A y luego arregla B.</translation>
    </message>
    <message>
        <source>Tug of War</source>
        <translation>Tira y afloja</translation>
    </message>
    <message>
        <source>Point at an arrow to see what moves. Some plates go the other way.</source>
        <translation>Señala una flecha para ver qué se mueve. Algunas placas van en sentido contrario.</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>Haz sitio</translation>
    </message>
    <message>
        <source>No plate may pass an end. Move B out of the way before A drags it.</source>
        <translation>Ninguna placa puede pasar de un extremo. Aparta B antes de que A la arrastre.</translation>
    </message>
    <message>
        <source>The Wrong Way</source>
        <translation>A contramano</translation>
    </message>
    <message>
        <source>B is left of the band, and yet it has to be pushed to the left. Count what the others do to it.</source>
        <translation>B está a la izquierda de la franja y aun así hay que empujarla a la izquierda. Cuenta lo que le hacen las demás.</translation>
    </message>
    <message>
        <source>The Chain</source>
        <translation>La cadena</translation>
    </message>
    <message>
        <source>Start with the plate that nothing else moves, and work down the chain.</source>
        <translation>Empieza por la placa que nada más mueve y sigue la cadena.</translation>
    </message>
    <message>
        <source>No Loose End</source>
        <translation>Sin cabo suelto</translation>
    </message>
    <message>
        <source>Every plate is moved by another. Guess the pushes of one, and the rest follow.</source>
        <translation>Cada placa es movida por otra. Adivina los empujones de una y el resto se deduce.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Pídola</translation>
    </message>
    <message>
        <source>A and B have no room to go all the way. Let them take turns.</source>
        <translation>A y B no tienen sitio para hacer todo el camino. Que se turnen.</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>La caja fuerte</translation>
    </message>
    <message>
        <source>Work out how often each plate is pushed, and only then look for an order.</source>
        <translation>Calcula cuántas veces se empuja cada placa y solo entonces busca un orden.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>La cámara acorazada</translation>
    </message>
    <message>
        <source>A plate may need more pushes than its track has room for. Let another bring it back.</source>
        <translation>Una placa puede necesitar más empujes de los que caben en su carril. Deja que otra la traiga de vuelta.</translation>
    </message>
    <message>
        <source>Forced Moves</source>
        <translation>Jugadas forzadas</translation>
    </message>
    <message>
        <source>Find the light that only one button can still change.</source>
        <translation>Busca la luz que solo un botón puede cambiar aún.</translation>
    </message>
    <message>
        <source>Locked Roof</source>
        <translation>Techo cerrado</translation>
    </message>
    <message>
        <source>A locked light cannot be pressed. Only the button below it can put it out.</source>
        <translation>Una luz bloqueada no se puede pulsar. Solo el botón de debajo puede apagarla.</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>Aguacero</translation>
    </message>
    <message>
        <source>Side Door</source>
        <translation>Puerta lateral</translation>
    </message>
    <message>
        <source>Leave It Be</source>
        <translation>Déjalo estar</translation>
    </message>
    <message>
        <source>A dark light with one button left forbids that button. Right-click it twice to cross it out.</source>
        <translation>Una luz apagada a la que queda un botón prohíbe ese botón. Táchalo con dos clics derechos.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>Acorralado</translation>
    </message>
    <message>
        <source>A corner has only three buttons, so it runs out of them first. Hold B to see which reach a light.</source>
        <translation>Una esquina solo tiene tres botones, así que se le acaban antes. Mantén B para ver cuáles alcanzan una luz.</translation>
    </message>
    <message>
        <source>Two Fronts</source>
        <translation>Dos frentes</translation>
    </message>
    <message>
        <source>When one side stalls, go on from the other. They meet in the middle.</source>
        <translation>Cuando un lado se atasca, sigue por el otro. Se encuentran en el medio.</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>The same reasoning works on any shape. Here, a corner has four buttons.</source>
        <translation>El mismo razonamiento sirve en cualquier forma. Aquí una esquina tiene cuatro botones.</translation>
    </message>
    <message>
        <source>Loose Thread</source>
        <translation>Hilo suelto</translation>
    </message>
    <message>
        <source>Just one light has a last button, and it is in no corner. Find it, and pull.</source>
        <translation>Solo una luz tiene un último botón, y no está en una esquina. Búscala y tira.</translation>
    </message>
    <message>
        <source>The Chase</source>
        <translation>La persecución</translation>
    </message>
    <message>
        <source>Drive the lights down, and read the last row.</source>
        <translation>Empuja las luces hacia abajo y lee la última fila.</translation>
    </message>
    <message>
        <source>Open Sky</source>
        <translation>Cielo abierto</translation>
    </message>
    <message>
        <source>Play as if the top row were locked: press below each lit light, row by row. That is a chase.</source>
        <translation>Juega como si la primera fila estuviera bloqueada: pulsa debajo de cada luz encendida, fila a fila. Eso es una persecución.</translation>
    </message>
    <message>
        <source>One Key</source>
        <translation>Una llave</translation>
    </message>
    <message>
        <source>Another Key</source>
        <translation>Otra llave</translation>
    </message>
    <message>
        <source>Each top button leaves a last row of its own. Your table keeps those that you have met.</source>
        <translation>Cada botón de arriba deja su propia última fila. Tu tabla guarda las que has visto.</translation>
    </message>
    <message>
        <source>Which Key?</source>
        <translation>¿Qué llave?</translation>
    </message>
    <message>
        <source>Both Keys</source>
        <translation>Las dos llaves</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>El reflejo</translation>
    </message>
    <message>
        <source>A mirrored last row needs the mirrored key.</source>
        <translation>Una última fila reflejada necesita la llave reflejada.</translation>
    </message>
    <message>
        <source>The Middle Key</source>
        <translation>La llave del medio</translation>
    </message>
    <message>
        <source>To learn what a key does, press it on a chased board, chase again, and see what has changed.</source>
        <translation>Para saber qué hace una llave, púlsala tras una persecución, persigue otra vez y mira qué ha cambiado.</translation>
    </message>
    <message>
        <source>No Locks</source>
        <translation>Sin candados</translation>
    </message>
    <message>
        <source>Three keys, alone or together, clear every last row that a solvable 5 × 5 leaves. There are seven.</source>
        <translation>Tres llaves, solas o juntas, apagan toda última fila que deja un 5 × 5 resoluble. Hay siete.</translation>
    </message>
    <message>
        <source>Small Print</source>
        <translation>Letra pequeña</translation>
    </message>
    <message>
        <source>Every size has a table of its own. Start this one from nothing.</source>
        <translation>Cada tamaño tiene su propia tabla. Empieza esta desde cero.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Two lights can say what neither does alone.</source>
        <translation>Dos luces dicen lo que ninguna dice sola.</translation>
    </message>
    <message>
        <source>Odd One Out</source>
        <translation>El que sobra</translation>
    </message>
    <message>
        <source>The first two lights share all their buttons but one. If they differ, that one must be pressed.</source>
        <translation>Las dos primeras luces comparten todos sus botones menos uno. Si difieren, hay que pulsar ese.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelas</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Vecinas</translation>
    </message>
    <message>
        <source>No light has a last button yet. Look for a pair along an edge, beside a lock.</source>
        <translation>Ninguna luz tiene aún un último botón. Busca una pareja en un borde, junto a un candado.</translation>
    </message>
    <message>
        <source>Across the Corner</source>
        <translation>En diagonal</translation>
    </message>
    <message>
        <source>A pair need not be side by side. Lights that touch at a corner share two buttons.</source>
        <translation>Una pareja no tiene por qué estar lado a lado. Las luces que se tocan por una esquina comparten dos botones.</translation>
    </message>
    <message>
        <source>Second Breath</source>
        <translation>Segundo aliento</translation>
    </message>
    <message>
        <source>Go by last buttons until they run out. One pair then gets them going again.</source>
        <translation>Sigue los últimos botones hasta que se acaben. Una pareja los pone de nuevo en marcha.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>De piedra en piedra</translation>
    </message>
    <message>
        <source>Sometimes a pair leads only to the next pair.</source>
        <translation>A veces una pareja solo lleva a la siguiente.</translation>
    </message>
    <message>
        <source>Close Quarters</source>
        <translation>Codo con codo</translation>
    </message>
    <message>
        <source>On a hexagon, neighbours share four buttons, so pairs need few locks.</source>
        <translation>En un hexágono, las vecinas comparten cuatro botones, así que las parejas necesitan pocos candados.</translation>
    </message>
    <message>
        <source>The Long Haul</source>
        <translation>El largo camino</translation>
    </message>
    <message>
        <source>On a large board, cross out as you go. Your marks are your memory.</source>
        <translation>En un tablero grande, ve tachando. Tus marcas son tu memoria.</translation>
    </message>
    <message>
        <source>Quiet Patterns</source>
        <translation>Patrones silenciosos</translation>
    </message>
    <message>
        <source>Presses that change nothing are the way to par.</source>
        <translation>Las pulsaciones que no cambian nada son el camino al par.</translation>
    </message>
    <message>
        <source>Nothing Happens</source>
        <translation>No pasa nada</translation>
    </message>
    <message>
        <source>Three Columns</source>
        <translation>Tres columnas</translation>
    </message>
    <message>
        <source>On 5 × 5, columns 1, 3 and 5 without the middle row are quiet. Chase in pencil, and then flip those twelve marks.</source>
        <translation>En 5 × 5, las columnas 1, 3 y 5 sin la fila central son silenciosas. Persigue a lápiz y luego invierte esas doce marcas.</translation>
    </message>
    <message>
        <source>Three Rows</source>
        <translation>Tres filas</translation>
    </message>
    <message>
        <source>Turned on its side, a quiet pattern is still quiet. It saves presses where you have marked more than half of it.</source>
        <translation>Girado de lado, un patrón silencioso sigue siéndolo. Ahorra pulsaciones si has marcado más de su mitad.</translation>
    </message>
    <message>
        <source>Both at Once</source>
        <translation>Los dos a la vez</translation>
    </message>
    <message>
        <source>Neither of the two shortens this chase. Both together do.</source>
        <translation>Ninguno de los dos acorta esta persecución. Los dos juntos, sí.</translation>
    </message>
    <message>
        <source>Best of Four</source>
        <translation>La mejor de cuatro</translation>
    </message>
    <message>
        <source>A 5 × 5 that can be solved has four solutions. Find one, count all four, and press only the shortest.</source>
        <translation>Un 5 × 5 resoluble tiene cuatro soluciones. Encuentra una, cuenta las cuatro y pulsa solo la más corta.</translation>
    </message>
    <message>
        <source>From here on, repeats are limited: pressing a button again only cancels its first press. Try things out in pencil (V).</source>
        <translation>Desde aquí las repeticiones están limitadas: volver a pulsar un botón solo anula la primera vez. Haz pruebas a lápiz (V).</translation>
    </message>
    <message>
        <source>Once a row is dark, the next one is your roof. A forced press is right even if it lights more than it puts out.</source>
        <translation>Cuando una fila está apagada, la siguiente es tu techo. Una pulsación forzada es correcta aunque encienda más de lo que apaga.</translation>
    </message>
    <message>
        <source>Start from the locks, and work away from them. A folded corner shows that a button has had its press.</source>
        <translation>Empieza por los candados y avanza desde ahí. Una esquina doblada indica que un botón ya se pulsó.</translation>
    </message>
    <message>
        <source>This chase leaves lights in the last row. The free top button is the key: press it, and chase again.</source>
        <translation>Esta persecución deja luces en la última fila. El botón libre de arriba es la llave: púlsalo y persigue otra vez.</translation>
    </message>
    <message>
        <source>Chase in pencil (V), and look the last row up in your table. Marks that cancel cost nothing: that is the way to par.</source>
        <translation>Persigue a lápiz (V) y busca la última fila en tu tabla. Las marcas que se anulan no cuestan nada: así se llega al par.</translation>
    </message>
    <message>
        <source>This last row is the two that you know, laid over each other. A light that is in both goes dark.</source>
        <translation>Esta última fila son las dos que conoces, superpuestas. Una luz que está en ambas se apaga.</translation>
    </message>
    <message>
        <source>The first two lights agree, so their extra button would part them. Cross it out, and go on from there.</source>
        <translation>Las dos primeras luces coinciden, así que su botón de más las separaría. Táchalo y sigue desde ahí.</translation>
    </message>
    <message>
        <source>Chase in pencil. Then mark the two middle top buttons and chase again: solved as well! What you added is a quiet pattern.</source>
        <translation>Persigue a lápiz. Luego marca los dos botones centrales de arriba y persigue otra vez: ¡también resuelto! Lo añadido es un patrón silencioso.</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 de %Ln estrella</numerusform>
            <numerusform>%L1 de %Ln estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>par %L1 · begun</source>
        <translation>par %L1 · en curso</translation>
    </message>
    <message>
        <source>par %L1 · best %L2</source>
        <translation>par %L1 · tú %L2</translation>
    </message>
    <message>
        <source>par %L1 · %2</source>
        <translation>par %L1 · %2</translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>par %L1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>‹ All chapters</source>
        <translation>‹ Capítulos</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Pick a chapter. You have %1.</source>
        <translation>Elige un capítulo. Tienes %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>fewest: %1</source>
        <translation>mínimo: %1</translation>
    </message>
    <message>
        <source>fastest: %1</source>
        <translation>mejor tiempo: %1</translation>
    </message>
    <message>
        <source>Make a pack…</source>
        <translation>Crear un paquete…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Paquetes</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Quitar…</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Abrir un paquete…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>The path: one technique after another</source>
        <translation>El camino: una técnica tras otra</translation>
    </message>
    <message>
        <source>Side branches: other shapes and rules</source>
        <translation>Desvíos: otras formas y reglas</translation>
    </message>
    <message>
        <source>Practice: patterns, by par</source>
        <translation>Práctica: patrones, por par</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPlace</name>
    <message>
        <source>Continue the &amp;Levels</source>
        <translation>Continuar &amp;los niveles</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>Parti&amp;das sin terminar</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>L&amp;evels</source>
        <translation>&amp;Niveles</translation>
    </message>
    <message>
        <source>Games that you leave unfinished wait here</source>
        <translation>Aquí esperan las partidas que dejes sin terminar</translation>
    </message>
    <message>
        <source>Every level is open, and every par is proven</source>
        <translation>Todos los niveles están abiertos y cada par está demostrado</translation>
    </message>
    <message>
        <source>Copy the &amp;Daily Result</source>
        <translation>Copiar el resultado del d&amp;ía</translation>
    </message>
    <message>
        <source>Copied your result. It gives nothing away.</source>
        <translation>Se copió tu resultado. No desvela nada.</translation>
    </message>
    <message>
        <source>Older: %L1 to %L2</source>
        <translation>Anteriores: de %L1 a %L2</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <translation>&amp;Puzles diarios</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Clásico</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Forma</translation>
    </message>
    <message>
        <source>&amp;Logic</source>
        <translation>&amp;Lógica</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
</context>
<context>
    <name>lightsout::MainWindow</name>
    <message>
        <source>A puzzle game and solver.</source>
        <translation>Un juego de puzles con solucionador.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>A saved game, or a board in any other format.</source>
        <translation>Una partida guardada, o un tablero en cualquier otro formato.</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[ARCHIVO]</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Solucionador</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>There is no sound, since Qt Multimedia is not installed.</source>
        <translation>No hay sonido, porque Qt Multimedia no está instalado.</translation>
    </message>
    <message>
        <source>Some of this puzzle is only assumed</source>
        <translation>Parte de este puzle es solo una suposición</translation>
    </message>
    <message>
        <source>--corners takes X0,Y0,X1,Y1 for the board&apos;s top left and bottom right, or eight numbers for its four corners.</source>
        <translation>--corners toma X0,Y0,X1,Y1 para las esquinas superior izquierda e inferior derecha del tablero, u ocho números para sus cuatro esquinas.</translation>
    </message>
    <message>
        <source>--order needs --corners, and that needs --follow.</source>
        <translation>--order necesita --corners, y este necesita --follow.</translation>
    </message>
    <message>
        <source>--follow takes its board from the screen, and not from a file.</source>
        <translation>--follow toma el tablero de la pantalla, no de un archivo.</translation>
    </message>
    <message>
        <source>Follow another game on the screen.</source>
        <translation>Seguir otro juego en la pantalla.</translation>
    </message>
    <message>
        <source>With --follow: the board&apos;s outer edge, in screen pixels.</source>
        <translation>Con --follow: el borde exterior del tablero, en píxeles de pantalla.</translation>
    </message>
    <message>
        <source>With --corners: a light that has the winning colour, such as r1c1, and then any of each further state.</source>
        <translation>Con --corners: una luz del color ganador, como r1c1, y luego una de cada estado siguiente.</translation>
    </message>
    <message>
        <source>LIGHTS</source>
        <translation>LUCES</translation>
    </message>
    <message>
        <source>Ex&amp;port and Print</source>
        <translation>E&amp;xportar e imprimir</translation>
    </message>
</context>
<context>
    <name>lightsout::MatchPage</name>
    <message>
        <source>‹ Start over</source>
        <translation>‹ Volver a empezar</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Board in the screenshot</source>
        <translation>Tablero de la captura</translation>
    </message>
    <message>
        <source>From your screenshot</source>
        <translation>De tu captura</translation>
    </message>
    <message>
        <source>Name this game…</source>
        <translation>Poner nombre…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Paso %1: %2</translation>
    </message>
    <message>
        <source>Kept in My games, on Solve&apos;s first page</source>
        <translation>Guardado en Mis juegos, en la primera página de Resolver</translation>
    </message>
    <message>
        <source>Follow my game</source>
        <translation>Seguir mi juego</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixLesson</name>
    <message>
        <source>Replay my moves shuffled</source>
        <translation>Repetir mis jugadas barajadas</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>El orden no importa</translation>
    </message>
    <message>
        <source>Numbers add up to the same in any order, so presses do too. Watch your moves being made again in a random order.</source>
        <translation>Los números suman lo mismo en cualquier orden, y las pulsaciones también. Mira cómo se repiten tus jugadas en un orden al azar.</translation>
    </message>
    <message>
        <source>The same %1 in another order, and the very same board.</source>
        <translation>%1 en otro orden, y exactamente el mismo tablero.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Pulsación</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Copiado.</translation>
    </message>
    <message>
        <source>The &amp;Whole Sum</source>
        <translation>&amp;La suma entera</translation>
    </message>
    <message>
        <source>The &amp;Board</source>
        <translation>&amp;El tablero</translation>
    </message>
    <message>
        <source>The &amp;Press</source>
        <translation>La &amp;pulsación</translation>
    </message>
    <message>
        <source>The Board &amp;After the Press</source>
        <translation>El &amp;tablero tras la pulsación</translation>
    </message>
    <message>
        <source>The &amp;Initial Board</source>
        <translation>El tablero &amp;inicial</translation>
    </message>
    <message>
        <source>&amp;My Presses So Far</source>
        <translation>&amp;Mis pulsaciones hasta ahora</translation>
    </message>
    <message>
        <source>The &amp;Solution</source>
        <translation>La &amp;solución</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Copiar como LaTeX</translation>
    </message>
    <message>
        <source>Write 1 for a light that is on and 0 for one that is off, and the board is a matrix. A press is a matrix too, with a 1 for each light that it changes. To press is to add the two, where 1 + 1 = 0. That is adding modulo 2.</source>
        <translation>Escribe 1 para una luz encendida y 0 para una apagada, y el tablero es una matriz. Una pulsación también lo es, con un 1 por cada luz que cambia. Pulsar es sumar las dos, con 1&#xa0;+&#xa0;1&#xa0;=&#xa0;0. Eso es sumar módulo 2.</translation>
    </message>
    <message>
        <source>This is the press at %1. Point at another button to see its sum.</source>
        <translation>Esta es la pulsación en %1. Señala otro botón para ver su suma.</translation>
    </message>
    <message>
        <source>Shown: rows %L1 to %L2, columns %L3 to %L4.</source>
        <translation>Se muestran las filas %L1 a %L2 y las columnas %L3 a %L4.</translation>
    </message>
    <message>
        <source>Press at least two different buttons first.</source>
        <translation>Pulsa antes al menos dos botones distintos.</translation>
    </message>
    <message>
        <source>Write down each light&apos;s number, and the board is a matrix. A press is a matrix too, with what it adds to each light. To press is to add the two, where %L1 + 1 = 0. That is adding modulo %L2.</source>
        <translation>Anota el número de cada luz, y el tablero es una matriz. Una pulsación también lo es, con lo que suma a cada luz. Pulsar es sumar las dos, con %L1 + 1 = 0. Eso es sumar módulo %L2.</translation>
    </message>
    <message>
        <source>The order matters here</source>
        <translation>Aquí el orden importa</translation>
    </message>
    <message>
        <source>Presses add up to the same in any order, but these rules allow only some orders. So your moves cannot be replayed shuffled.</source>
        <translation>Las pulsaciones suman lo mismo en cualquier orden, pero estas reglas solo permiten algunos. Por eso tus jugadas no se pueden repetir barajadas.</translation>
    </message>
    <message>
        <source>The &amp;Goal</source>
        <translation>La &amp;meta</translation>
    </message>
</context>
<context>
    <name>lightsout::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>deshecha</translation>
    </message>
    <message>
        <source>cancels %L1</source>
        <translation>anula la %L1</translation>
    </message>
    <message>
        <source>cancelled by %L1</source>
        <translation>anulada por la %L1</translation>
    </message>
    <message>
        <source>◆ led away</source>
        <translation>◆ te alejó</translation>
    </message>
    <message>
        <source>◇ no closer</source>
        <translation>◇ no te acercó</translation>
    </message>
</context>
<context>
    <name>lightsout::MovesPanel</name>
    <message>
        <source>Remove repeats</source>
        <translation>Quitar repeticiones</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln repeat(s)</source>
        <translation>
            <numerusform>%1, %Ln repetición</numerusform>
            <numerusform>%1, %Ln repeticiones</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move to go back to it. Where repeats are limited, they stand once the board is cleared.</source>
        <translation>Haz clic en una jugada para volver a ella. Si las repeticiones están limitadas, quedan fijas al resolver el tablero.</translation>
    </message>
    <message>
        <source>Click a move to go back to it. To plan ahead, right-click lights or press M for pencil marks.</source>
        <translation>Haz clic en una jugada para volver a ella. Para planear, pon marcas de lápiz con el clic derecho o con M.</translation>
    </message>
    <message>
        <source>Click a move to go back to it.</source>
        <translation>Haz clic en un movimiento para volver a él.</translation>
    </message>
</context>
<context>
    <name>lightsout::Names</name>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Your puzzle</source>
        <translation>Tu puzle</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Nivel %L1</translation>
    </message>
    <message>
        <source>Daily, %1</source>
        <translation>Diario, %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation>d MMM</translation>
    </message>
    <message>
        <source>No limit on repeats</source>
        <translation>Repeticiones sin límite</translation>
    </message>
    <message>
        <source>No repeats allowed</source>
        <translation>No se permiten repeticiones</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s) allowed</source>
        <translation>
            <numerusform>Se permite %Ln repetición</numerusform>
            <numerusform>Se permiten %Ln repeticiones</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experta</translation>
    </message>
    <message>
        <source>Classic: 5 × 5</source>
        <translation>Clásico: 5 × 5</translation>
    </message>
    <message>
        <source>Mini: 4 × 4, wrapped</source>
        <translation>Mini: 4 × 4, bordes unidos</translation>
    </message>
    <message>
        <source>Deluxe: 6 × 6</source>
        <translation>Deluxe: 6 × 6</translation>
    </message>
    <message>
        <source>2000: 5 × 5, three states</source>
        <translation>2000: 5 × 5, tres estados</translation>
    </message>
    <message>
        <source>Merlin: 3 × 3, its own wiring</source>
        <translation>Merlin: 3 × 3, cableado propio</translation>
    </message>
    <message>
        <source>XL-25: 5 × 5, knight&apos;s moves</source>
        <translation>XL-25: 5 × 5, saltos de caballo</translation>
    </message>
    <message>
        <source>Ring: one wrapped row</source>
        <translation>Anillo: una fila cerrada</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Diagonal cross</source>
        <translation>Aspa</translation>
    </message>
    <message>
        <source>3 × 3 square</source>
        <translation>Cuadrado de 3 × 3</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>Saltos de caballo</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Fila y columna</translation>
    </message>
    <message>
        <source>Wired button by button</source>
        <translation>Cableado botón a botón</translation>
    </message>
    <message>
        <source>Custom mask</source>
        <translation>Máscara propia</translation>
    </message>
    <message>
        <source>classic rules</source>
        <translation>reglas clásicas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln estado</numerusform>
            <numerusform>%Ln estados</numerusform>
        </translation>
    </message>
    <message>
        <source>wrapped</source>
        <translation>bordes unidos</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hole(s)</source>
        <translation>
            <numerusform>%Ln hueco</numerusform>
            <numerusform>%Ln huecos</numerusform>
        </translation>
    </message>
    <message>
        <source>Hexagon: 19 lights</source>
        <translation>Hexágono: 19 luces</translation>
    </message>
    <message>
        <source>Cube: 3 × 3 on each face</source>
        <translation>Cubo: 3 × 3 en cada cara</translation>
    </message>
    <message>
        <source>Orbix: 12 faces, all on</source>
        <translation>Orbix: 12 caras, todas encendidas</translation>
    </message>
    <message>
        <source>Arrows: 3 × 3, all up</source>
        <translation>Flechas: 3 × 3, todas arriba</translation>
    </message>
    <message>
        <source>Statues: a row, all the same</source>
        <translation>Estatuas: una fila, todas iguales</translation>
    </message>
    <message>
        <source>Lockbox: 5 × 5, all the same</source>
        <translation>Lockbox: 5 × 5, todas iguales</translation>
    </message>
    <message>
        <source>Alien Tiles: 7 × 7, row and column</source>
        <translation>Alien Tiles: 7 × 7, fila y columna</translation>
    </message>
    <message>
        <source>Clocks: 3 × 3, its own wiring</source>
        <translation>Relojes: 3 × 3, cableado propio</translation>
    </message>
    <message>
        <source>Any light</source>
        <translation>Cualquier luz</translation>
    </message>
    <message>
        <source>Lit lights only</source>
        <translation>Solo las encendidas</translation>
    </message>
    <message>
        <source>Lit and dark in turn</source>
        <translation>Encendida y apagada por turno</translation>
    </message>
    <message>
        <source>up</source>
        <comment>an arrow</comment>
        <translation>arriba</translation>
    </message>
    <message>
        <source>right</source>
        <comment>an arrow</comment>
        <translation>derecha</translation>
    </message>
    <message>
        <source>down</source>
        <comment>an arrow</comment>
        <translation>abajo</translation>
    </message>
    <message>
        <source>left</source>
        <comment>an arrow</comment>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>off</source>
        <comment>a light</comment>
        <translation>apagada</translation>
    </message>
    <message>
        <source>on</source>
        <comment>a light</comment>
        <translation>encendida</translation>
    </message>
    <message>
        <source>state %L1</source>
        <translation>estado %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked</source>
        <translation>
            <numerusform>%Ln bloqueada</numerusform>
            <numerusform>%Ln bloqueadas</numerusform>
        </translation>
    </message>
    <message>
        <source>lit only</source>
        <translation>solo encendidas</translation>
    </message>
    <message>
        <source>alternating</source>
        <translation>alternando</translation>
    </message>
    <message>
        <source>ring of %L1</source>
        <translation>anillo de %L1</translation>
    </message>
    <message>
        <source>light %L1</source>
        <translation>luz %L1</translation>
    </message>
    <message>
        <source>As numbers: %1.</source>
        <translation>Como números: %1.</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Todas iguales</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Todas %1</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Apagado</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Encendido</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Nivel %1: %2</translation>
    </message>
    <message>
        <source>Daily shape, %1</source>
        <translation>Forma del día, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>%Ln anillo</numerusform>
            <numerusform>%Ln anillos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln plate(s)</source>
        <translation>
            <numerusform>%Ln placa</numerusform>
            <numerusform>%Ln placas</numerusform>
        </translation>
    </message>
    <message>
        <source>position %L1</source>
        <translation>posición %L1</translation>
    </message>
    <message>
        <source>All in the middle</source>
        <translation>Todas en el centro</translation>
    </message>
    <message>
        <source>All at the top</source>
        <translation>Todos arriba</translation>
    </message>
    <message>
        <source>All at %1</source>
        <translation>Todas en %1</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>ambos sentidos</translation>
    </message>
    <message>
        <source>ends stop</source>
        <translation>con topes</translation>
    </message>
    <message>
        <source>buttons that set</source>
        <translation>botones que fijan</translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s) not counted</source>
        <translation>
            <numerusform>%Ln luz no cuenta</numerusform>
            <numerusform>%Ln luces no cuentan</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily logic, %1</source>
        <translation>Lógica diaria, %1</translation>
    </message>
</context>
<context>
    <name>lightsout::NamesDialog</name>
    <message>
        <source>&amp;States</source>
        <translation>&amp;Estados</translation>
    </message>
    <message>
        <source>&amp;Lights</source>
        <translation>&amp;Luces</translation>
    </message>
    <message>
        <source>Le&amp;vers</source>
        <translation>Palan&amp;cas</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nombres</translation>
    </message>
    <message>
        <source>Put commas between the names. States go in the order of a press, and lights row by row. An empty list means no names.</source>
        <translation>Pon comas entre los nombres. Los estados van en el orden de una pulsación, y las luces fila por fila. Una lista vacía significa sin nombres.</translation>
    </message>
    <message numerus="yes">
        <source>One list has %Ln name(s), but needs %L1.</source>
        <translation>
            <numerusform>Una lista tiene %Ln nombre, pero necesita %L1.</numerusform>
            <numerusform>Una lista tiene %Ln nombres, pero necesita %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::NewGameDialog</name>
    <message>
        <source>Repeats</source>
        <translation>Repeticiones</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Tamaño y reglas</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Repeated presses</source>
        <translation>Pulsaciones repetidas</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Reglas clásicas</translation>
    </message>
    <message>
        <source>As on screen: %1</source>
        <translation>Como en pantalla: %1</translation>
    </message>
    <message>
        <source>Exact &amp;par</source>
        <translation>Pa&amp;r exacto</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>No &amp;guessing: a few locks let every press be worked out</source>
        <translation>Sin adi&amp;vinar: unos candados permiten deducir cada pulsación</translation>
    </message>
    <message>
        <source>Easy and Medium need only last buttons. Hard and Expert need pairs too.</source>
        <translation>Fácil y Medio solo necesitan últimos botones. Difícil y Experto, también parejas.</translation>
    </message>
    <message>
        <source>All-on fractal</source>
        <translation>Fractal encendido</translation>
    </message>
    <message>
        <source>Par is the fewest presses that solve a puzzle. Easy to Expert pick a par that suits the size.</source>
        <translation>El par es el mínimo de pulsaciones que resuelve un puzle. Cada dificultad elige uno adecuado al tamaño.</translation>
    </message>
</context>
<context>
    <name>lightsout::OwnSettings</name>
    <message>
        <source>Single presses</source>
        <translation>Pulsaciones sueltas</translation>
    </message>
    <message>
        <source>Chased rows</source>
        <translation>Filas perseguidas</translation>
    </message>
    <message>
        <source>A move is a press in the top row, chased down the board</source>
        <translation>Una jugada es una pulsación en la fila superior, perseguida hasta abajo</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Kind of move</source>
        <translation>Tipo de jugada</translation>
    </message>
    <message>
        <source>Poke after</source>
        <translation>Sacudir tras</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nunca</translation>
    </message>
    <message numerus="yes">
        <source>%Ln discard(s)</source>
        <translation>
            <numerusform>%Ln descarte</numerusform>
            <numerusform>%Ln descartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Presses in a poke</source>
        <translation>Pulsaciones por sacudida</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatura</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Enfriamiento</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>After each cycle the temperature is multiplied by this</source>
        <translation>Tras cada ciclo, la temperatura se multiplica por esto</translation>
    </message>
</context>
<context>
    <name>lightsout::PackActions</name>
    <message>
        <source>None of its levels can be played.</source>
        <translation>No se puede jugar ninguno de sus niveles.</translation>
    </message>
    <message>
        <source>&amp;Make a Pack…</source>
        <translation>Crear un pa&amp;quete…</translation>
    </message>
    <message>
        <source>Add the Puzzle to My Pac&amp;k…</source>
        <translation>Añadir el pu&amp;zle a mi paquete…</translation>
    </message>
    <message>
        <source>Print or Sa&amp;ve as PDF…</source>
        <translation>I&amp;mprimir o guardar como PDF…</translation>
    </message>
    <message>
        <source>The pack that you are making, “%1”, is not saved.</source>
        <translation>El paquete que estás creando, «%1», no está guardado.</translation>
    </message>
    <message>
        <source>Only one pack can be edited at a time.</source>
        <translation>Solo se puede editar un paquete a la vez.</translation>
    </message>
    <message>
        <source>&amp;Go on with it</source>
        <translation>&amp;Seguir con él</translation>
    </message>
    <message>
        <source>&amp;Discard it</source>
        <translation>&amp;Descartarlo</translation>
    </message>
    <message>
        <source>Remove “%1” from your levels?</source>
        <translation>¿Quitar «%1» de tus niveles?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Saved “%1”. A friend can open or drop that file.</source>
        <translation>Se guardó «%1». Un amigo puede abrir o soltar ese archivo.</translation>
    </message>
    <message>
        <source>Checking the pack…</source>
        <translation>Comprobando el paquete…</translation>
    </message>
    <message>
        <source>The pack could not be added.</source>
        <translation>No se pudo añadir el paquete.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>No se pudo abrir «%1».</translation>
    </message>
    <message>
        <source>The pack was added, but not all of it was right.</source>
        <translation>Se añadió el paquete, pero no todo estaba bien.</translation>
    </message>
    <message>
        <source>Your levels have another pack called “%1”.</source>
        <translation>Tus niveles tienen otro paquete llamado «%1».</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>&amp;Conservar ambos</translation>
    </message>
    <message>
        <source>Its levels are gone unless you have its file. Its stars are kept, and come back if you open that again.</source>
        <translation>Sus niveles se pierden si no tienes su archivo. Sus estrellas se conservan y vuelven si lo abres de nuevo.</translation>
    </message>
    <message>
        <source>The new one has all of its puzzles, and they keep their stars. Replacing it changes only the names and the order, and adds any further levels.</source>
        <translation>El nuevo tiene todos sus puzles, que conservan sus estrellas. Reemplazarlo solo cambia los nombres y el orden, y añade los demás niveles.</translation>
    </message>
    <message numerus="yes">
        <source>If you replace it, you lose %Ln level(s) that the new one lacks:</source>
        <translation>
            <numerusform>Si lo reemplazas, pierdes %Ln nivel que el nuevo no tiene:</numerusform>
            <numerusform>Si lo reemplazas, pierdes %Ln niveles que el nuevo no tiene:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::PackCheck</name>
    <message>
        <source>Level %1</source>
        <translation>El nivel %1</translation>
    </message>
    <message>
        <source>Level %1, “%2”,</source>
        <translation>El nivel %1, «%2»,</translation>
    </message>
    <message>
        <source>%1 is too large for a level, and was left out.</source>
        <translation>%1 es demasiado grande, y se ha omitido.</translation>
    </message>
    <message>
        <source>%1 is solved from the start, and was left out.</source>
        <translation>%1 ya está resuelto desde el principio, y se ha omitido.</translation>
    </message>
    <message>
        <source>%1 is impossible, and was left out.</source>
        <translation>%1 es imposible, y se ha omitido.</translation>
    </message>
    <message>
        <source>%1 has no par that could be proven in time, and was left out.</source>
        <translation>%1 no tiene un par que se pudiera demostrar a tiempo, y se ha omitido.</translation>
    </message>
    <message>
        <source>%1 repeats level %2, and was left out.</source>
        <translation>%1 repite el nivel %2, y se ha omitido.</translation>
    </message>
    <message>
        <source>%1 has par %2, and not %3 as the file says.</source>
        <translation>%1 tiene par %2, y no %3 como dice el archivo.</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>El puzle</translation>
    </message>
    <message>
        <source>Pasted puzzle %L1</source>
        <translation>El puzle pegado %L1</translation>
    </message>
</context>
<context>
    <name>lightsout::PackDialog</name>
    <message>
        <source>par %L1</source>
        <translation>par %L1</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mi paquete</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>Make a Pack</source>
        <translation>Crear un paquete</translation>
    </message>
    <message>
        <source>&amp;Add the puzzle on screen</source>
        <translation>&amp;Añadir el puzle en pantalla</translation>
    </message>
    <message>
        <source>&amp;Paste share codes</source>
        <translation>&amp;Pegar códigos</translation>
    </message>
    <message>
        <source>Start a ne&amp;w pack</source>
        <translation>Empezar un paquete &amp;nuevo</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>&amp;Guardar como archivo…</translation>
    </message>
    <message>
        <source>Close this to play or set up the next puzzle: your pack waits here. %1 adds the puzzle on screen.</source>
        <translation>Cierra esto para jugar o preparar el siguiente puzle: tu paquete espera aquí. %1 añade el puzle en pantalla.</translation>
    </message>
    <message>
        <source>The chosen level</source>
        <translation>El nivel elegido</translation>
    </message>
    <message>
        <source>Name of the level</source>
        <translation>Nombre del nivel</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Subir</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>&amp;Bajar</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s).</source>
        <translation>
            <numerusform>Se añadió %Ln nivel.</numerusform>
            <numerusform>Se añadieron %Ln niveles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Proving the par…</source>
        <translation>Demostrando el par…</translation>
    </message>
    <message>
        <source>Start a new pack?</source>
        <translation>¿Empezar un paquete nuevo?</translation>
    </message>
    <message>
        <source>This one is gone unless you have saved it as a file.</source>
        <translation>Este se perderá si no lo has guardado como archivo.</translation>
    </message>
    <message>
        <source>Save the Pack</source>
        <translation>Guardar el paquete</translation>
    </message>
    <message>
        <source>Packs of levels (%1)</source>
        <translation>Paquetes de niveles (%1)</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>No se añadió nada.</translation>
    </message>
    <message>
        <source>Code %L1 was left out. %2</source>
        <translation>Se omitió el código %L1. %2</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureAdvice</name>
    <message>
        <source>Any one colour</source>
        <translation>Cualquier color</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Todas %1</translation>
    </message>
    <message>
        <source>The board looks cut off by the picture&apos;s edge. Take a screenshot of all of it. If this is all, drag a box around it.</source>
        <translation>El tablero parece cortado por el borde de la imagen. Haz una captura de todo él. Si esto es todo, arrastra un recuadro a su alrededor.</translation>
    </message>
    <message>
        <source>Drag a box around the board, or move its corners onto it.</source>
        <translation>Arrastra un recuadro alrededor del tablero, o mueve las esquinas hasta él.</translation>
    </message>
    <message>
        <source>Is this the board? If not, drag a box around it, or choose “Fix the grid”.</source>
        <translation>¿Es este el tablero? Si no, arrastra un recuadro a su alrededor, o elige «Corregir la cuadrícula».</translation>
    </message>
    <message>
        <source>All the lights look the same. If they differ in your game, click them, or choose “Fix the grid”.</source>
        <translation>Todas las luces se ven iguales. Si en tu juego son distintas, haz clic en ellas, o elige «Corregir la cuadrícula».</translation>
    </message>
    <message>
        <source>Some lights were hard to read. Click any whose dot is wrong, or choose “Fix the grid”.</source>
        <translation>Algunas luces fueron difíciles de leer. Haz clic en las que tengan mal el punto, o elige «Corregir la cuadrícula».</translation>
    </message>
    <message>
        <source>Click any tile whose dot has the wrong colour.</source>
        <translation>Haz clic en cada casilla cuyo punto tenga mal el color.</translation>
    </message>
    <message>
        <source>Choose which colour wins.</source>
        <translation>Elige qué color gana.</translation>
    </message>
    <message>
        <source>It looks like a game from before, and has that one&apos;s goal.</source>
        <translation>Parece un juego anterior, y tiene su objetivo.</translation>
    </message>
    <message>
        <source>It looks like “%1”, and has that game&apos;s goal.</source>
        <translation>Parece «%1», y tiene el objetivo de ese juego.</translation>
    </message>
    <message>
        <source>The screenshot was taken as the press of %1.</source>
        <translation>La captura se tomó como la pulsación de %1.</translation>
    </message>
    <message>
        <source>The screenshot was taken as a new puzzle of the same game, and not as the press of %1.</source>
        <translation>La captura se tomó como otro puzle del mismo juego, y no como la pulsación de %1.</translation>
    </message>
    <message>
        <source>The lights follow the screenshot. Its change was not taken as the press of %1.</source>
        <translation>Las luces siguen la captura. Su cambio no se tomó como la pulsación de %1.</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureEditor</name>
    <message>
        <source>A board in a picture may have up to %L1 rows and columns.</source>
        <translation>Un tablero en una imagen puede tener hasta %L1 filas y columnas.</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureView</name>
    <message>
        <source>First corner</source>
        <translation>Primera esquina</translation>
    </message>
    <message>
        <source>Second corner</source>
        <translation>Segunda esquina</translation>
    </message>
    <message>
        <source>Third corner</source>
        <translation>Tercera esquina</translation>
    </message>
    <message>
        <source>Fourth corner</source>
        <translation>Cuarta esquina</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayArea</name>
    <message>
        <source>%1+wheel zooms. The wheel or %2+drag pans.</source>
        <translation>%1+rueda amplía. La rueda o %2+arrastrar desplazan.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Más ayuda</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message numerus="yes">
        <source>Hint, which costs %n star(s)</source>
        <translation>
            <numerusform>Pista, que cuesta %n estrella</numerusform>
            <numerusform>Pista, que cuesta %n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with level 1</source>
        <translation>Empezar por el nivel 1</translation>
    </message>
    <message>
        <source>The next press, the whole solution, or playing it out</source>
        <translation>La siguiente pulsación, toda la solución o su reproducción</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Press my marks</source>
        <translation>Pulsar mis marcas</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPlace</name>
    <message>
        <source>A game can have at most %L1 moves. Undo, remove repeats or restart.</source>
        <translation>Una partida puede tener como máximo %L1 jugadas. Deshaz, quita repeticiones o reinicia.</translation>
    </message>
    <message>
        <source>No new puzzle could be dealt.</source>
        <translation>No se pudo generar un puzle nuevo.</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle</source>
        <translation>S&amp;iguiente puzle</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Remove Re&amp;peats</source>
        <translation>&amp;Quitar las repeticiones</translation>
    </message>
    <message>
        <source>Pencil &amp;Mark</source>
        <translation>&amp;Marca de lápiz</translation>
    </message>
    <message>
        <source>C&amp;lear the Pencil Marks</source>
        <translation>&amp;Borrar las marcas de lápiz</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Show the &amp;Solution</source>
        <translation>&amp;Mostrar la solución</translation>
    </message>
    <message>
        <source>Play It &amp;Out</source>
        <translation>&amp;Reproducir la solución</translation>
    </message>
    <message>
        <source>Re&amp;view the Game</source>
        <translation>Repasar &amp;la partida</translation>
    </message>
    <message>
        <source>Undo went back to the previous game (%1).</source>
        <translation>De vuelta a la partida anterior (%1).</translation>
    </message>
    <message>
        <source>With help, this try earns one star.</source>
        <translation>Con ayuda, este intento da una estrella.</translation>
    </message>
    <message>
        <source>Only a lit light can be pressed now.</source>
        <translation>Ahora solo se puede pulsar una luz encendida.</translation>
    </message>
    <message>
        <source>Only a dark light can be pressed now.</source>
        <translation>Ahora solo se puede pulsar una luz apagada.</translation>
    </message>
    <message>
        <source>Pressing that changes nothing.</source>
        <translation>Pulsar ahí no cambia nada.</translation>
    </message>
    <message>
        <source>That is a lamp. Press one of the levers below.</source>
        <translation>Eso es una lámpara. Pulsa una de las palancas de abajo.</translation>
    </message>
    <message>
        <source>That light is locked: it changes, but cannot be pressed.</source>
        <translation>Esa luz está bloqueada: cambia, pero no se puede pulsar.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a place</comment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>&amp;Jugar</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>&amp;Panel lateral</translation>
    </message>
    <message>
        <source>That goes one way only.</source>
        <translation>Eso va en un solo sentido.</translation>
    </message>
    <message>
        <source>That is stuck: %1 would pass its end.</source>
        <translation>Está atascado: %1 pasaría de su extremo.</translation>
    </message>
    <message>
        <source>Show the &amp;Next Press</source>
        <translation>Mostrar la si&amp;guiente pulsación</translation>
    </message>
    <message>
        <source>Try Mo&amp;ves in Pencil</source>
        <translation>Planear a lápi&amp;z</translation>
    </message>
    <message>
        <source>Press My Mar&amp;ks</source>
        <translation>E&amp;jecutar mis marcas</translation>
    </message>
    <message>
        <source>A hint speaks of the real lights. Your marks are kept.</source>
        <translation>Una pista habla de las luces reales. Tus marcas se conservan.</translation>
    </message>
</context>
<context>
    <name>lightsout::PressPager</name>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Go to #</source>
        <translation>Ir al n.º</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Ir al número</translation>
    </message>
    <message>
        <source>#%L1</source>
        <translation>N.º %L1</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 en total</translation>
    </message>
</context>
<context>
    <name>lightsout::PrintDialog</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Puzle %L1</translation>
    </message>
    <message>
        <source>With the &amp;answers, on separate pages</source>
        <translation>Con las &amp;respuestas, en páginas aparte</translation>
    </message>
    <message>
        <source>The puzzle on screen</source>
        <translation>El puzle en pantalla</translation>
    </message>
    <message>
        <source>New puzzles like the one on screen</source>
        <translation>Puzles nuevos como el de la pantalla</translation>
    </message>
    <message>
        <source>Chapter: %1</source>
        <translation>Capítulo: %1</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Qué</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>&amp;Cuántos</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>&amp;Dificultad</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Making and solving the puzzles…</source>
        <translation>Creando y resolviendo los puzles…</translation>
    </message>
    <message>
        <source>Six puzzles go on a page.</source>
        <translation>Caben seis puzles por página.</translation>
    </message>
    <message>
        <source>The puzzles could not be printed.</source>
        <translation>No se pudieron imprimir los puzles.</translation>
    </message>
    <message>
        <source>The printer did not take them. You can save them as PDF instead.</source>
        <translation>La impresora no los aceptó. Puedes guardarlos como PDF.</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln puzzle(s) to the printer</source>
        <translation>
            <numerusform>Se envió %Ln puzle a la impresora</numerusform>
            <numerusform>Se enviaron %Ln puzles a la impresora</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>No se pudo guardar «%1».</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln puzzle(s) in “%1”</source>
        <translation>
            <numerusform>Se guardó %Ln puzle en «%1»</numerusform>
            <numerusform>Se guardaron %Ln puzles en «%1»</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>puzzles</source>
        <comment>file name</comment>
        <translation>puzles</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>Archivos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>No new puzzle could be dealt.</source>
        <translation>No se pudo generar un puzle nuevo.</translation>
    </message>
    <message>
        <source>No more different ones were found.</source>
        <translation>No se encontraron más distintos.</translation>
    </message>
</context>
<context>
    <name>lightsout::PuzzleKinds</name>
    <message>
        <source>Grid of lights</source>
        <translation>Cuadrícula de luces</translation>
    </message>
    <message>
        <source>Things that turn</source>
        <translation>Cosas que giran</translation>
    </message>
    <message>
        <source>A press switches a light and the four beside it.</source>
        <translation>Pulsar cambia una luz y las cuatro contiguas.</translation>
    </message>
    <message>
        <source>A press at one edge reaches the opposite edge.</source>
        <translation>Pulsar en un borde alcanza el borde opuesto.</translation>
    </message>
    <message>
        <source>The classic rule on a larger board.</source>
        <translation>La regla clásica en un tablero mayor.</translation>
    </message>
    <message>
        <source>Lights go through two colours, and then off.</source>
        <translation>Las luces pasan por dos colores y se apagan.</translation>
    </message>
    <message>
        <source>Light all but the middle. Corners switch a block.</source>
        <translation>Enciende todas menos la central. Las esquinas cambian un bloque.</translation>
    </message>
    <message>
        <source>A press reaches as a knight does. Light them all.</source>
        <translation>Pulsar alcanza como un caballo. Enciéndelas todas.</translation>
    </message>
    <message>
        <source>A press switches a light and both neighbours.</source>
        <translation>Pulsar cambia una luz y sus dos vecinas.</translation>
    </message>
    <message>
        <source>A press switches a light and all that touch it.</source>
        <translation>Pulsar cambia una luz y todas las que la tocan.</translation>
    </message>
    <message>
        <source>A press reaches around the edges of the cube.</source>
        <translation>Pulsar alcanza más allá de las aristas del cubo.</translation>
    </message>
    <message>
        <source>A press switches five neighbours, but not itself.</source>
        <translation>Pulsar cambia cinco vecinas, pero no la propia.</translation>
    </message>
    <message>
        <source>A press turns an arrow and all around it.</source>
        <translation>Pulsar gira una flecha y las que la rodean.</translation>
    </message>
    <message>
        <source>Striking one turns it and those beside it.</source>
        <translation>Golpear una la gira junto con las contiguas.</translation>
    </message>
    <message>
        <source>Three symbols take turns. Any one may fill the board.</source>
        <translation>Se alternan tres símbolos. Cualquiera puede llenar el tablero.</translation>
    </message>
    <message>
        <source>A press moves its row and column on by one colour.</source>
        <translation>Pulsar avanza un color su fila y su columna.</translation>
    </message>
    <message>
        <source>Each press turns a group of hands. Set them all to twelve.</source>
        <translation>Cada pulsación gira varias agujas. Ponlas todas en las doce.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
    <message>
        <source>Sliding lock</source>
        <translation>Cerradura deslizante</translation>
    </message>
    <message>
        <source>Circle of lights</source>
        <translation>Círculo de luces</translation>
    </message>
</context>
<context>
    <name>lightsout::Questions</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Choose with %1.</source>
        <translation>Elige con %1.</translation>
    </message>
    <message>
        <source>“%1” is on</source>
        <translation>«%1» es encendida</translation>
    </message>
    <message>
        <source>“%1” is on for some people, and off for others.</source>
        <translation>«%1» significa encendida para unos y apagada para otros.</translation>
    </message>
    <message>
        <source>Name the symbol that is on with --on, such as --on %1.</source>
        <translation>Indica el símbolo de encendido con --on, por ejemplo --on %1.</translation>
    </message>
    <message>
        <source>“%1” is off</source>
        <translation>«%1» es apagada</translation>
    </message>
    <message>
        <source>Either “%1” or “%2” could be the one that is on.</source>
        <translation>Tanto «%1» como «%2» podrían significar encendida.</translation>
    </message>
    <message>
        <source>Choose with --on &apos;%1&apos; or --on &apos;%2&apos;.</source>
        <translation>Elige con --on &apos;%1&apos; o --on &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The digit %L1 means that a light has more than two states, but not how many.</source>
        <translation>El dígito %L1 indica que una luz tiene más de dos estados, pero no cuántos.</translation>
    </message>
    <message>
        <source>Give their number with --states, or use --states 2 if such digits are only labels.</source>
        <translation>Indica su número con --states, o usa --states 2 si esos dígitos solo son etiquetas.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln estado</numerusform>
            <numerusform>%Ln estados</numerusform>
        </translation>
    </message>
    <message>
        <source>They are labels</source>
        <translation>Son etiquetas</translation>
    </message>
    <message>
        <source>A single row of %L1 lights could be a strip, or a %2 square.</source>
        <translation>Una sola fila de %L1 luces podría ser una tira o un cuadrado de %2.</translation>
    </message>
    <message>
        <source>%1 strip</source>
        <translation>Tira de %1</translation>
    </message>
    <message>
        <source>%1 square</source>
        <translation>Cuadrado de %1</translation>
    </message>
    <message>
        <source>The empty rows or columns could be dark lights, or only padding, such as a margin or the empty head of a table.</source>
        <translation>Las filas o columnas vacías podrían ser luces apagadas o solo relleno, como un margen o la cabecera vacía de una tabla.</translation>
    </message>
    <message>
        <source>This could be one row of numbers with decimal commas, or several rows of two lights.</source>
        <translation>Esto podría ser una fila de números con coma decimal o varias filas de dos luces.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln board(s).</source>
        <translation>
            <numerusform>Contiene %Ln tablero.</numerusform>
            <numerusform>Contiene %Ln tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %L1 of %L2</source>
        <translation>Tablero %L1 de %L2</translation>
    </message>
    <message>
        <source>One %1 board</source>
        <translation>Un tablero de %1</translation>
    </message>
    <message>
        <source>These lines could be the rows of one board, or a board each.</source>
        <translation>Estas líneas podrían ser las filas de un tablero, o un tablero cada una.</translation>
    </message>
    <message>
        <source>This could be the title&apos;s underline, or a dark row.</source>
        <translation>Esto podría ser el subrayado del título o una fila apagada.</translation>
    </message>
    <message>
        <source>No button lists its own light. Does a press change that one too?</source>
        <translation>Ningún botón menciona su propia luz. ¿Una pulsación cambia también esa?</translation>
    </message>
    <message>
        <source>Add the line “self: yes” or “self: no”.</source>
        <translation>Añade la línea «self: yes» o «self: no».</translation>
    </message>
    <message>
        <source>It changes its own light too</source>
        <translation>También su propia luz</translation>
    </message>
    <message>
        <source>Only the lights listed</source>
        <translation>Solo las luces indicadas</translation>
    </message>
    <message>
        <source>From 1 to %L1</source>
        <translation>De 1 a %L1</translation>
    </message>
    <message>
        <source>For a start and a goal, write the line “start:” above the one, and “goal:” above the other.</source>
        <translation>Para un inicio y un objetivo, escribe la línea «start:» sobre el uno y «goal:» sobre el otro.</translation>
    </message>
    <message>
        <source>An empty column runs through this. It could be dark, or separate two boards.</source>
        <translation>Lo atraviesa una columna vacía. Podría estar apagada o separar dos tableros.</translation>
    </message>
    <message>
        <source>If the column is dark, give %1.</source>
        <translation>Si la columna está apagada, indica %1.</translation>
    </message>
    <message>
        <source>For separate puzzles use solve --each.</source>
        <translation>Para puzles separados usa solve --each.</translation>
    </message>
    <message>
        <source>From here on this could be a goal, a second puzzle, or more of the same board.</source>
        <translation>A partir de aquí podría ser un objetivo, un segundo puzle o más del mismo tablero.</translation>
    </message>
    <message>
        <source>If it is all one board, write out every row, with nothing between them.</source>
        <translation>Si todo es un solo tablero, escribe todas las filas, sin nada entre ellas.</translation>
    </message>
    <message>
        <source>A start and its goal</source>
        <translation>Un inicio y su objetivo</translation>
    </message>
    <message>
        <source>It is only a title</source>
        <translation>Es solo un título</translation>
    </message>
    <message>
        <source>If it says nothing of the puzzle, take it away or add --ignore-unread.</source>
        <translation>Si no dice nada del puzle, quítalo o añade --ignore-unread.</translation>
    </message>
    <message>
        <source>No plate is at 0, and the goal is the middle only if the positions count from 1. Where do they start?</source>
        <translation>Ninguna placa está en 0, y el objetivo solo es el centro si las posiciones se cuentan desde 1. ¿Dónde empiezan?</translation>
    </message>
    <message>
        <source>List them, as in “states: %1” or “states: %2”.</source>
        <translation>Enuméralas, como en «states: %1» o «states: %2».</translation>
    </message>
    <message>
        <source>From 0 to %L1</source>
        <translation>De 0 a %L1</translation>
    </message>
</context>
<context>
    <name>lightsout::QuietLesson</name>
    <message>
        <source>Play</source>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Seeing them counts as help.</source>
        <translation>Verlas cuenta como ayuda.</translation>
    </message>
    <message>
        <source>Show the solutions</source>
        <translation>Mostrar las soluciones</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marcar</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that cancel out and leave every light as it was. Add one to a solution, and you have another solution.</source>
        <translation>Un patrón silencioso es un conjunto de pulsaciones que se anulan y dejan cada luz como estaba. Súmalo a una solución y tendrás otra.</translation>
    </message>
    <message>
        <source>All solutions from here</source>
        <translation>Todas las soluciones desde aquí</translation>
    </message>
    <message>
        <source>%1, and the board is back as it was.</source>
        <translation>%1, y el tablero vuelve a estar como antes.</translation>
    </message>
    <message>
        <source>The board is at its goal.</source>
        <translation>El tablero está en su objetivo.</translation>
    </message>
    <message>
        <source>There are none: this board is impossible.</source>
        <translation>No hay ninguna: este tablero es imposible.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>This board has %1.</source>
        <translation>Este tablero tiene %1.</translation>
    </message>
    <message>
        <source>None is shorter than the first.</source>
        <translation>Ninguna es más corta que la primera.</translation>
    </message>
    <message>
        <source>The first is the best found.</source>
        <translation>La primera es la mejor que se ha encontrado.</translation>
    </message>
    <message>
        <source>This board (%1) has no quiet pattern.</source>
        <translation>Este tablero (%1) no tiene ningún patrón silencioso.</translation>
    </message>
    <message>
        <source>That is for one fixed goal, and presses in any order.</source>
        <translation>Eso vale para un objetivo fijo y pulsaciones en cualquier orden.</translation>
    </message>
    <message>
        <source>They are not listed here: under these rules a set of presses may have many orders, or none.</source>
        <translation>Aquí no se enumeran: con estas reglas un conjunto de pulsaciones puede tener muchos órdenes, o ninguno.</translation>
    </message>
</context>
<context>
    <name>lightsout::RaceView</name>
    <message>
        <source>Runs done</source>
        <translation>Intentos hechos</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>La carrera</translation>
    </message>
    <message>
        <source>Every method gets the same board and as many tries, faster and faster.</source>
        <translation>Cada método recibe el mismo tablero y los mismos intentos, cada vez más rápido.</translation>
    </message>
    <message>
        <source>Exact solver</source>
        <translation>Solucionador exacto</translation>
    </message>
    <message numerus="yes">
        <source>One run can be lucky. These are the tries of %Ln run(s):</source>
        <translation>
            <numerusform>Una ejecución puede tener suerte. Estos son los intentos de %Ln ejecución:</numerusform>
            <numerusform>Una ejecución puede tener suerte. Estos son los intentos de %Ln ejecuciones:</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is impossible. Trial and error could search for ever, and never know that. Only the exact solver can tell.</source>
        <translation>Este tablero es imposible. El ensayo y error podría buscar para siempre sin saberlo. Solo el solucionador exacto lo sabe.</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Calculated without a try, with %1.</source>
        <translation>Calculado sin intentos, con %1.</translation>
    </message>
    <message>
        <source>Proved impossible, without a try.</source>
        <translation>Demostrado imposible, sin intentos.</translation>
    </message>
    <message>
        <source>Try %L1.
Fewest errors: %L2.</source>
        <translation>Intento %L1.
Mínimo de errores: %L2.</translation>
    </message>
    <message>
        <source>Gave up after %L1 tries.
Fewest errors: %L2.</source>
        <translation>Se rindió tras %L1 intentos.
Mínimo de errores: %L2.</translation>
    </message>
    <message>
        <source>The race has stopped.</source>
        <translation>La carrera se ha detenido.</translation>
    </message>
</context>
<context>
    <name>lightsout::Rail</name>
    <message>
        <source>Places</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Quitar el sonido</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Activar el sonido</translation>
    </message>
</context>
<context>
    <name>lightsout::ReadingNote</name>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
</context>
<context>
    <name>lightsout::ReviewView</name>
    <message>
        <source>Every press brought you closer. No solution is shorter.</source>
        <translation>Cada pulsación te acercó al objetivo. No hay solución más corta.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln press(es) led away from the goal (◆).</source>
        <translation>
            <numerusform>%Ln pulsación te alejó del objetivo (◆).</numerusform>
            <numerusform>%Ln pulsaciones te alejaron del objetivo (◆).</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats cost you %1.</source>
        <translation>Las repeticiones te costaron %1.</translation>
    </message>
    <message>
        <source>Your solution and the shortest differ by a quiet pattern: presses that together change nothing. It cost you %1.</source>
        <translation>Tu solución y la más corta difieren en un patrón silencioso: pulsaciones que juntas no cambian nada. Te costó %1.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Tus jugadas</translation>
    </message>
    <message>
        <source>No repeats</source>
        <translation>Sin repetir</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>La más corta</translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Silencioso</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>The shortest way takes %1.</source>
        <translation>El camino más corto lleva %1.</translation>
    </message>
    <message>
        <source>Odd presses</source>
        <translation>Veces impares</translation>
    </message>
</context>
<context>
    <name>lightsout::RingOverlay</name>
    <message>
        <source>Rings</source>
        <translation>Anillos</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleStep</name>
    <message>
        <source>A known rule</source>
        <translation>Una regla conocida</translation>
    </message>
    <message>
        <source>I try each one</source>
        <translation>Pruebo cada uno</translation>
    </message>
    <message>
        <source>I fill in a table</source>
        <translation>Relleno una tabla</translation>
    </message>
    <message>
        <source>Another button</source>
        <translation>Otro botón</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Pegar una tabla</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>La regla</translation>
    </message>
    <message>
        <source>How do you know it?</source>
        <translation>¿Cómo la conoces?</translation>
    </message>
    <message>
        <source>Cross ×</source>
        <translation>Aspa ×</translation>
    </message>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>The light itself and the four at its corners</source>
        <translation>La propia luz y las cuatro de sus esquinas</translation>
    </message>
    <message>
        <source>The light itself and all eight around it</source>
        <translation>La propia luz y las ocho que la rodean</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Se detiene</translation>
    </message>
    <message>
        <source>Wraps around</source>
        <translation>Sigue al otro lado</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>Una pulsación cambia</translation>
    </message>
    <message>
        <source>At an edge, a press</source>
        <translation>En un borde, una pulsación</translation>
    </message>
    <message>
        <source>All the rules…</source>
        <translation>Todas las reglas…</translation>
    </message>
    <message>
        <source>Those are all</source>
        <translation>Esas son todas</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>No cambió nada</translation>
    </message>
    <message>
        <source>Plus +</source>
        <translation>Cruz +</translation>
    </message>
    <message>
        <source>It and its neighbours</source>
        <translation>Ella y sus vecinas</translation>
    </message>
    <message>
        <source>The light itself and the four beside it</source>
        <translation>La propia luz y las cuatro contiguas</translation>
    </message>
    <message>
        <source>Each row is a button. Click the box of each light that it changes.</source>
        <translation>Cada fila es un botón. Haz clic en la casilla de cada luz que cambia.</translation>
    </message>
    <message>
        <source>Pick the rule that your game has. If you do not know it, click a button here to try it.</source>
        <translation>Elige la regla de tu juego. Si no la conoces, haz clic aquí en un botón para probarlo.</translation>
    </message>
    <message>
        <source>Every button is known. To try one again, click it.</source>
        <translation>Se conocen todos los botones. Para probar uno de nuevo, haz clic en él.</translation>
    </message>
    <message>
        <source>Click the lever that you will pull in your game.</source>
        <translation>Haz clic en la palanca que vas a accionar en tu juego.</translation>
    </message>
    <message>
        <source>Click the button that you will press in your game.</source>
        <translation>Haz clic en el botón que vas a pulsar en tu juego.</translation>
    </message>
    <message>
        <source>Pull %1 in your game, and click each lamp that changed.</source>
        <translation>Acciona %1 en tu juego y haz clic en cada lámpara que cambió.</translation>
    </message>
    <message>
        <source>Press %1 in your game, and click each light that changed, its own too.</source>
        <translation>Pulsa %1 en tu juego y haz clic en cada luz que cambió, también la suya.</translation>
    </message>
    <message>
        <source>Click once for each step.</source>
        <translation>Un clic por cada paso.</translation>
    </message>
    <message>
        <source>Then click the next lever.</source>
        <translation>Luego, en la siguiente palanca.</translation>
    </message>
    <message>
        <source>Or paste a new screenshot.</source>
        <translation>O pega una nueva captura.</translation>
    </message>
    <message>
        <source>That is a lamp. Pick a lever first.</source>
        <translation>Eso es una lámpara. Elige antes una palanca.</translation>
    </message>
    <message>
        <source>That light is locked. Pick a button first.</source>
        <translation>Esa luz está bloqueada. Elige antes un botón.</translation>
    </message>
    <message>
        <source>It is stuck</source>
        <translation>Está atascado</translation>
    </message>
    <message>
        <source>What does a push to the right do? Click a box for right, and again for left.</source>
        <translation>¿Qué hace un empujón a la derecha? Haz clic en una casilla para la derecha y otra vez para la izquierda.</translation>
    </message>
    <message>
        <source>Each row is a button. Click a light&apos;s box for a step on, and again for a step back. Or type any number, or =2 to set the light.</source>
        <translation>Cada fila es un botón. Haz clic en la casilla de una luz para un paso adelante y otra vez para uno atrás. O escribe un número, o =2 para fijar la luz.</translation>
    </message>
    <message>
        <source>Click the arrow of a push that you will make in your game.</source>
        <translation>Haz clic en la flecha de un empujón que vayas a dar en tu juego.</translation>
    </message>
    <message>
        <source>%1 in your game, and click here where each one that moved is now.</source>
        <translation>%1 en tu juego y haz clic aquí donde está ahora cada una que se movió.</translation>
    </message>
    <message>
        <source>A stuck push shows nothing. Try the other way, or another one first.</source>
        <translation>Un empuje atascado no muestra nada. Prueba en el otro sentido, o antes otro.</translation>
    </message>
    <message>
        <source>Each row is a button. Click a ring&apos;s box for a step clockwise, and again for a step back. Or type any number.</source>
        <translation>Cada fila es un botón. Haz clic en la casilla de un anillo para un paso en sentido horario, y otra vez para uno atrás. O escribe un número.</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleTable</name>
    <message>
        <source>What each button changes</source>
        <translation>Lo que cambia cada botón</translation>
    </message>
    <message>
        <source>The table could not be pasted.</source>
        <translation>No se pudo pegar la tabla.</translation>
    </message>
    <message>
        <source>Are the buttons its rows or its columns?</source>
        <translation>¿Los botones son sus filas o sus columnas?</translation>
    </message>
    <message>
        <source>The table has %L1 rows and %L2 columns.</source>
        <translation>La tabla tiene %L1 filas y %L2 columnas.</translation>
    </message>
    <message>
        <source>Its &amp;rows</source>
        <translation>Sus &amp;filas</translation>
    </message>
    <message>
        <source>Its &amp;columns</source>
        <translation>Sus &amp;columnas</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleTableModel</name>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 sobre %2: %3</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>Pulsa %1</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>Empuja %1</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Set up &amp;my board</source>
        <translation>&amp;Preparar mi tablero</translation>
    </message>
    <message>
        <source>&amp;Deal a puzzle</source>
        <translation>&amp;Generar un puzle</translation>
    </message>
    <message>
        <source>Under these rules no button changes any light.</source>
        <translation>Con estas reglas ningún botón cambia ninguna luz.</translation>
    </message>
    <message>
        <source>Go on in Solve. A board of the same size keeps its lights</source>
        <translation>Seguir en Resolver. Un tablero del mismo tamaño conserva sus luces</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesForm</name>
    <message>
        <source>None: another size, or other rules</source>
        <translation>Ninguno: otro tamaño u otras reglas</translation>
    </message>
    <message>
        <source>The lights that a press changes</source>
        <translation>Las luces que cambia una pulsación</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Apagado</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Encendido</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Modelo</translation>
    </message>
    <message>
        <source>&amp;States of a light</source>
        <translation>&amp;Estados de una luz</translation>
    </message>
    <message>
        <source>A press &amp;changes</source>
        <translation>&amp;Al pulsar cambia</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>&amp;Objetivo</translation>
    </message>
    <message>
        <source>The dotted lights on</source>
        <translation>Las luces con punto</translation>
    </message>
    <message>
        <source>The circled cell is the button. Click the lights that it changes.</source>
        <translation>La casilla del círculo es el botón. Haz clic en las luces que cambia.</translation>
    </message>
    <message>
        <source>Discard these rules?</source>
        <translation>¿Descartar estas reglas?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>A&amp;rrows</source>
        <translation>Flec&amp;has</translation>
    </message>
    <message>
        <source>Names…</source>
        <translation>Nombres…</translation>
    </message>
    <message>
        <source>Opposite edges &amp;join</source>
        <translation>Los &amp;bordes opuestos se unen</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Draw the lights as arrows that turn</source>
        <translation>Dibujar las luces como flechas que giran</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Todas iguales</translation>
    </message>
    <message>
        <source>Shap&amp;e</source>
        <translation>&amp;Forma</translation>
    </message>
    <message>
        <source>May &amp;be pressed</source>
        <translation>&amp;Se puede pulsar</translation>
    </message>
    <message>
        <source>The wiring, the mask, the holes, the locks or the names that you put in will be lost.</source>
        <translation>Se perderán el cableado, la máscara, los huecos, los bloqueos o los nombres que has puesto.</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>Todas: %1</translation>
    </message>
    <message>
        <source>Itself and its neighbours</source>
        <translation>A sí misma y a sus vecinas</translation>
    </message>
    <message>
        <source>Both &amp;ways</source>
        <translation>Ambos sentid&amp;os</translation>
    </message>
    <message>
        <source>Ends s&amp;top</source>
        <translation>Con &amp;topes</translation>
    </message>
    <message>
        <source>Each button can also be turned back</source>
        <translation>Cada botón también se puede girar hacia atrás</translation>
    </message>
    <message>
        <source>No press may take a light past its first or last state</source>
        <translation>Ninguna pulsación puede llevar una luz más allá de su primer o último estado</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesPreview</name>
    <message>
        <source>Try presses</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Pick a button</source>
        <translation>Elegir botón</translation>
    </message>
    <message>
        <source>Wire it</source>
        <translation>Cablearlo</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Point at a button to see what it changes. Presses here do not touch your game.</source>
        <translation>Señala un botón para ver qué cambia. Lo que pulses aquí no afecta a tu partida.</translation>
    </message>
    <message>
        <source>Click a light to take it out of the board, or a hole to fill it.</source>
        <translation>Haz clic en una luz para quitarla del tablero, o en un hueco para rellenarlo.</translation>
    </message>
    <message>
        <source>Click the button whose wiring you want to change.</source>
        <translation>Haz clic en el botón cuyo cableado quieras cambiar.</translation>
    </message>
    <message>
        <source>Lit are the lights that the button at %1 changes. Click to add or remove one, and right-click another button to wire that.</source>
        <translation>Están encendidas las luces que cambia el botón en %1. Haz clic para añadir o quitar una, y clic derecho en otro botón para cablearlo.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Bloqueos</translation>
    </message>
    <message>
        <source>Lit are the lamps that lever %1 changes. Click to add or remove one, and click another lever to wire that.</source>
        <translation>Están encendidas las lámparas que cambia la palanca %1. Haz clic para añadir o quitar una, y en otra palanca para cablearla.</translation>
    </message>
    <message>
        <source>Lit are the nodes that %1 changes. Click to add or remove an edge, and right-click another node to go on from there.</source>
        <translation>Están encendidos los nodos que cambia %1. Haz clic para añadir o quitar una arista, y clic derecho en otro nodo para seguir desde él.</translation>
    </message>
    <message>
        <source>Each click adds one step.</source>
        <translation>Cada clic añade un paso.</translation>
    </message>
    <message>
        <source>Click a light to lock or unlock it. A locked light changes, but cannot be pressed.</source>
        <translation>Haz clic en una luz para bloquearla o desbloquearla. Una bloqueada cambia, pero no se puede pulsar.</translation>
    </message>
</context>
<context>
    <name>lightsout::RunButton</name>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
</context>
<context>
    <name>lightsout::SaveDialog</name>
    <message>
        <source>“%1” exists already.</source>
        <translation>«%1» ya existe.</translation>
    </message>
    <message>
        <source>If you replace it, what it holds now is lost.</source>
        <translation>Si lo reemplazas, se perderá lo que contiene ahora.</translation>
    </message>
    <message>
        <source>Choose &amp;another name…</source>
        <translation>Elegir &amp;otro nombre…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
</context>
<context>
    <name>lightsout::Shapes</name>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Hexágono</translation>
    </message>
    <message>
        <source>A hexagon has a side of %L1 to %L2.</source>
        <translation>Un hexágono tiene un lado de %L1 a %L2.</translation>
    </message>
    <message>
        <source>The board is not a hexagon, whose rows have lengths such as 3, 4, 5, 4, 3.</source>
        <translation>El tablero no es un hexágono, cuyas filas tienen longitudes como 3, 4, 5, 4, 3.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Cubo</translation>
    </message>
    <message>
        <source>A cube has a side of %L1 to %L2.</source>
        <translation>Un cubo tiene un lado de %L1 a %L2.</translation>
    </message>
    <message>
        <source>The board is not a cube&apos;s net. That has 3N rows and 4N columns, with # outside the six faces.</source>
        <translation>El tablero no es el desarrollo de un cubo. Este tiene 3N filas y 4N columnas, con # fuera de las seis caras.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Levers and lamps</source>
        <translation>Palancas y lámparas</translation>
    </message>
    <message>
        <source>hexagon of side %L1</source>
        <translation>hexágono de lado %L1</translation>
    </message>
    <message>
        <source>cube of side %L1</source>
        <translation>cubo de lado %L1</translation>
    </message>
    <message numerus="yes">
        <source>network of %Ln node(s)</source>
        <translation>
            <numerusform>red de %Ln nodo</numerusform>
            <numerusform>red de %Ln nodos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lever(s)</source>
        <translation>
            <numerusform>%Ln palanca</numerusform>
            <numerusform>%Ln palancas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lamp(s)</source>
        <translation>
            <numerusform>%Ln lámpara</numerusform>
            <numerusform>%Ln lámparas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Sheets</name>
    <message>
        <source>A press changes the light and its neighbours.</source>
        <translation>Una pulsación cambia la luz y sus vecinas.</translation>
    </message>
    <message>
        <source>No answer was found.</source>
        <translation>No se encontró ninguna respuesta.</translation>
    </message>
    <message>
        <source>This puzzle is impossible.</source>
        <translation>Este puzle es imposible.</translation>
    </message>
    <message>
        <source>%1, in the order of the numbers.</source>
        <translation>%1, en el orden de los números.</translation>
    </message>
    <message>
        <source>%1: the marked buttons, in any order.</source>
        <translation>%1: los botones marcados, en cualquier orden.</translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>par %L1</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Respuestas: %1</translation>
    </message>
    <message>
        <source>A lever changes the lamps that it is wired to.</source>
        <translation>Una palanca cambia las lámparas a las que está conectada.</translation>
    </message>
    <message>
        <source>Each change is one step clockwise.</source>
        <translation>Cada cambio es un paso en sentido horario.</translation>
    </message>
    <message>
        <source>Each change adds 1, and after %L1 comes dark.</source>
        <translation>Cada cambio suma 1, y después de %L1 viene el apagado.</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed.</source>
        <translation>Solo se puede pulsar una luz encendida.</translation>
    </message>
    <message>
        <source>Sides with the same letter join.</source>
        <translation>Los lados con la misma letra se unen.</translation>
    </message>
    <message>
        <source>Each change is one step on, and nothing may pass an end.</source>
        <translation>Cada cambio es un paso adelante y nada puede pasar de un extremo.</translation>
    </message>
</context>
<context>
    <name>lightsout::ShellActions</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>S&amp;top Searching for the Shortest</source>
        <translation>&amp;Dejar de buscar la más corta</translation>
    </message>
    <message>
        <source>&amp;Timer</source>
        <translation>C&amp;ronómetro</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>Ani&amp;mación</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Tema oscuro</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>Tema clar&amp;o</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>Tema &amp;del sistema</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Idioma (Language)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Idioma del sistema</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo se juega</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Lights Out</source>
        <translation>&amp;Acerca de Lights Out</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;cercar</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>Ajustar &amp;el tablero</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>A&amp;udio</translation>
    </message>
</context>
<context>
    <name>lightsout::SidePanel</name>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
</context>
<context>
    <name>lightsout::SizeFields</name>
    <message>
        <source>&amp;Width</source>
        <translation>A&amp;ncho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s); the limit is %L1 a side.</source>
        <translation>
            <numerusform>%Ln casilla; el límite es %L1 por lado.</numerusform>
            <numerusform>%Ln casillas; el límite es %L1 por lado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s); under these rules the limit is %L1.</source>
        <translation>
            <numerusform>%Ln casilla; con estas reglas el límite es %L1.</numerusform>
            <numerusform>%Ln casillas; con estas reglas el límite es %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>S&amp;ide</source>
        <translation>&amp;Lado</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>&amp;Nodos</translation>
    </message>
    <message>
        <source>L&amp;amps</source>
        <translation>&amp;Lámparas</translation>
    </message>
    <message>
        <source>Le&amp;vers</source>
        <translation>Palan&amp;cas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s).</source>
        <translation>
            <numerusform>%Ln luz.</numerusform>
            <numerusform>%Ln luces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::SolvePlace</name>
    <message>
        <source>&amp;Change the Rules…</source>
        <translation>Modi&amp;ficar las reglas…</translation>
    </message>
    <message>
        <source>Clear the &amp;Board</source>
        <translation>&amp;Vaciar el tablero</translation>
    </message>
    <message>
        <source>&amp;Fill the Board</source>
        <translation>&amp;Llenar el tablero</translation>
    </message>
    <message>
        <source>&amp;Invert the Board</source>
        <translation>&amp;Invertir el tablero</translation>
    </message>
    <message>
        <source>Random &amp;Solvable Board</source>
        <translation>&amp;Tablero resoluble al azar</translation>
    </message>
    <message>
        <source>The board cannot be %1.</source>
        <translation>El tablero no puede ser de %1.</translation>
    </message>
    <message>
        <source>A new puzzle. Undo brings your game back.</source>
        <translation>Puzle nuevo. Deshacer recupera tu partida.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Resolver</translation>
    </message>
    <message>
        <source>S&amp;olve</source>
        <translation>Re&amp;solver</translation>
    </message>
    <message>
        <source>Nothing leaves this computer</source>
        <translation>Nada sale de este equipo</translation>
    </message>
    <message>
        <source>Copy the &amp;Answer</source>
        <translation>Copiar la re&amp;spuesta</translation>
    </message>
    <message>
        <source>Goal: All &amp;Off</source>
        <translation>Meta: todas &amp;apagadas</translation>
    </message>
    <message>
        <source>Goal: All O&amp;n</source>
        <translation>Meta: todas e&amp;ncendidas</translation>
    </message>
    <message>
        <source>&amp;Goal: All the Same</source>
        <translation>Meta: todas i&amp;guales</translation>
    </message>
    <message>
        <source>S&amp;wap the Board and the Goal</source>
        <translation>Intercambiar tabler&amp;o y meta</translation>
    </message>
    <message>
        <source>%1, in this order:</source>
        <translation>%1, en este orden:</translation>
    </message>
    <message>
        <source>%1, in any order:</source>
        <translation>%1, en cualquier orden:</translation>
    </message>
    <message>
        <source>Copied the answer</source>
        <translation>Respuesta copiada</translation>
    </message>
    <message>
        <source>Tak&amp;e the Board to Play</source>
        <translation>Ll&amp;evar el tablero a Jugar</translation>
    </message>
    <message>
        <source>Tak&amp;e the Board to Solve</source>
        <translation>Ll&amp;evar el tablero a Resolver</translation>
    </message>
    <message>
        <source>The screenshot shows the same lights as before</source>
        <translation>La captura muestra las mismas luces que antes</translation>
    </message>
    <message>
        <source>&amp;Keep on Top of My Game</source>
        <translation>Fijar sobre mi jue&amp;go</translation>
    </message>
    <message>
        <source>Follow &amp;My Game</source>
        <translation>Segu&amp;ir mi juego</translation>
    </message>
</context>
<context>
    <name>lightsout::Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::StartPage</name>
    <message>
        <source>Back to my puzzle ›</source>
        <translation>Volver a mi puzle ›</translation>
    </message>
    <message>
        <source>Mark the board in it…</source>
        <translation>Marcar el tablero en ella…</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Mis juegos</translation>
    </message>
    <message>
        <source>Recent puzzles</source>
        <translation>Puzles recientes</translation>
    </message>
    <message>
        <source>Or pick what it looks like</source>
        <translation>O elige a qué se parece</translation>
    </message>
    <message>
        <source>Take the board from Play</source>
        <translation>Traer el tablero de Jugar</translation>
    </message>
    <message>
        <source>Paste (%1)</source>
        <translation>Pegar (%1)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir un archivo…</translation>
    </message>
    <message>
        <source>Known games…</source>
        <translation>Juegos conocidos…</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Atrás</translation>
    </message>
    <message>
        <source>Known games</source>
        <translation>Juegos conocidos</translation>
    </message>
    <message>
        <source>Pick the one that works like yours.</source>
        <translation>Elige el que funciona como el tuyo.</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Cambiar el &amp;nombre…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Quitar…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>¿Quitar «%1»?</translation>
    </message>
    <message>
        <source>Its rule, its goal and its colours are forgotten.</source>
        <translation>Se olvidarán su regla, su objetivo y sus colores.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Rename or remove “%1”</source>
        <translation>Cambiar el nombre o quitar «%1»</translation>
    </message>
    <message>
        <source>No board was found in the picture</source>
        <translation>No se encontró ningún tablero en la imagen</translation>
    </message>
    <message>
        <source>Stuck in another game?</source>
        <translation>¿Atascado en otro juego?</translation>
    </message>
    <message>
        <source>Pick what your puzzle looks like. The picture stays beside it, to copy from.</source>
        <translation>Elige a qué se parece tu puzle. La imagen queda al lado, para copiarla.</translation>
    </message>
    <message>
        <source>Show us the puzzle, and get the fewest presses that solve it.</source>
        <translation>Muéstranos el puzle y obtén la solución con menos pulsaciones.</translation>
    </message>
    <message>
        <source>Follow my game</source>
        <translation>Seguir mi juego</translation>
    </message>
    <message>
        <source>We watch your game on the screen, learn its rule, and ring each tile to press.</source>
        <translation>Observamos tu juego en la pantalla, aprendemos su regla y rodeamos cada casilla que debes pulsar.</translation>
    </message>
    <message>
        <source>Or paste or drop a screenshot, or the board as text</source>
        <translation>O pega o suelta una captura, o el tablero como texto</translation>
    </message>
</context>
<context>
    <name>lightsout::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Best times without help</source>
        <translation>Mejores tiempos sin ayuda</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Levels passed</source>
        <translation>Niveles superados</translation>
    </message>
    <message>
        <source>Stars in the levels</source>
        <translation>Estrellas en los niveles</translation>
    </message>
    <message>
        <source>Daily puzzles solved</source>
        <translation>Puzles diarios resueltos</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln día</numerusform>
            <numerusform>%Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Racha más larga</translation>
    </message>
    <message>
        <source>None yet. Solve a puzzle of par 2 or more on your own.</source>
        <translation>Aún no hay. Resuelve por tu cuenta un puzle de par 2 o más.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
</context>
<context>
    <name>lightsout::StatusLine</name>
    <message>
        <source>Impossible · see why, and repair it</source>
        <translation>Imposible · ver por qué y repararlo</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Cleared, but not passed</source>
        <translation>Resuelto, pero no superado</translation>
    </message>
    <message>
        <source>The board is at its goal already</source>
        <translation>El tablero ya está en su objetivo</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Resoluble</translation>
    </message>
    <message>
        <source>the one that you chose takes %1</source>
        <translation>la que elegiste lleva %1</translation>
    </message>
    <message>
        <source>searching for the par: %L1% done (Esc stops)</source>
        <translation>buscando el par: %L1 % (Esc detiene)</translation>
    </message>
    <message>
        <source>the shortest takes %1</source>
        <translation>la más corta lleva %1</translation>
    </message>
    <message>
        <source>%1 from here, proven shortest</source>
        <translation>%1 desde aquí, mínimo demostrado</translation>
    </message>
    <message>
        <source>%1 from here, the best found</source>
        <translation>%1 desde aquí, la mejor encontrada</translation>
    </message>
    <message>
        <source>%1 so far, searching: %L2% done (Esc stops)</source>
        <translation>%1 por ahora, buscando: %L2 % (Esc detiene)</translation>
    </message>
    <message>
        <source>%1 so far, searching</source>
        <translation>%1 por ahora, buscando</translation>
    </message>
    <message>
        <source>Impossible · see why</source>
        <translation>Imposible · ver por qué</translation>
    </message>
    <message>
        <source>No order of presses was found</source>
        <translation>No se encontró ningún orden</translation>
    </message>
    <message>
        <source>Looking for an order of presses (Esc stops)</source>
        <translation>Buscando un orden de pulsaciones (Esc detiene)</translation>
    </message>
    <message>
        <source>%1 so far, searching (Esc stops)</source>
        <translation>%1 por ahora, buscando (Esc detiene)</translation>
    </message>
    <message>
        <source>%3, %L1 of %L2</source>
        <translation>%3, %L1 de %L2</translation>
    </message>
</context>
<context>
    <name>lightsout::StorageReporter</name>
    <message>
        <source>“%1” could not be loaded.</source>
        <translation>No se pudo cargar «%1».</translation>
    </message>
    <message>
        <source>%1

It has been kept as %2. A new file takes its place, without the stars or the game that only this one held.</source>
        <translation>%1

Se ha conservado como %2. Un archivo nuevo ocupa su lugar, sin las estrellas o la partida que solo contenía este.</translation>
    </message>
    <message>
        <source>Your progress is not being saved.</source>
        <translation>Tu progreso no se está guardando.</translation>
    </message>
    <message>
        <source>%1: %2

The file is left as it is. You can play on, and saving will be tried again as you do.</source>
        <translation>%1: %2

El archivo se queda como está. Puedes seguir jugando, y mientras tanto se volverá a intentar guardar.</translation>
    </message>
    <message>
        <source>%1

The file is left as it is. Games that you leave unfinished still wait in Game → Unfinished Games.</source>
        <translation>%1

El archivo se deja como está. Las partidas que no termines siguen esperando en Juego → Partidas sin terminar.</translation>
    </message>
    <message>
        <source>A pack of levels could not be loaded.</source>
        <translation>No se pudo cargar un paquete de niveles.</translation>
    </message>
    <message>
        <source>%1

Its stars and all other levels are safe. The file is at %2.</source>
        <translation>%1

Sus estrellas y todos los demás niveles están a salvo. El archivo está en %2.</translation>
    </message>
    <message>
        <source>The pack that you were making could not be loaded.</source>
        <translation>No se pudo cargar el paquete que estabas creando.</translation>
    </message>
    <message>
        <source>%1

It is kept as %2, and a new pack takes its place.</source>
        <translation>%1

Se conserva como %2, y un paquete nuevo ocupa su lugar.</translation>
    </message>
    <message>
        <source>One of your games in Solve could not be loaded.</source>
        <translation>No se pudo cargar uno de tus juegos de Resolver.</translation>
    </message>
    <message>
        <source>%1

The others are safe. The file is at %2.</source>
        <translation>%1

Los demás están a salvo. El archivo está en %2.</translation>
    </message>
</context>
<context>
    <name>lightsout::Strip</name>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Take back the last step</source>
        <translation>Deshacer el último paso</translation>
    </message>
    <message>
        <source>Open in Solve</source>
        <translation>Abrir en Resolver</translation>
    </message>
    <message>
        <source>Something else changed</source>
        <translation>Cambió otra cosa</translation>
    </message>
    <message>
        <source>Say what changed</source>
        <translation>Decir qué cambió</translation>
    </message>
    <message>
        <source>It is not won</source>
        <translation>No está ganado</translation>
    </message>
    <message>
        <source>● Watching your screen</source>
        <translation>● Observando tu pantalla</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Aim for another colour</source>
        <translation>Buscar otro color</translation>
    </message>
    <message>
        <source>A new level…</source>
        <translation>Un nuevo nivel…</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>The next level is followed too.</source>
        <translation>El siguiente nivel también se sigue.</translation>
    </message>
    <message>
        <source>Lost sight of the board</source>
        <translation>Se perdió de vista el tablero</translation>
    </message>
    <message>
        <source>Uncover it, and keep this window off it. It is looked for on every screen.</source>
        <translation>Destápalo y aparta esta ventana de él. Se busca en todas las pantallas.</translation>
    </message>
    <message>
        <source>%1, with the thin rings.</source>
        <translation>%1, con los anillos finos.</translation>
    </message>
    <message>
        <source>That press helps to find the rule.</source>
        <translation>Esa pulsación ayuda a encontrar la regla.</translation>
    </message>
</context>
<context>
    <name>lightsout::SystemView</name>
    <message>
        <source>The system of equations</source>
        <translation>El sistema de ecuaciones</translation>
    </message>
    <message>
        <source>row</source>
        <translation>fila</translation>
    </message>
    <message>
        <source>col</source>
        <comment>column</comment>
        <translation>col.</translation>
    </message>
</context>
<context>
    <name>lightsout::TaskPage</name>
    <message>
        <source>Check my answer</source>
        <translation>Comprobar mi respuesta</translation>
    </message>
    <message>
        <source>Another task</source>
        <translation>Otra tarea</translation>
    </message>
    <message>
        <source>‹ The lesson</source>
        <translation>‹ La lección</translation>
    </message>
    <message>
        <source>%1: your turn</source>
        <translation>%1: tu turno</translation>
    </message>
    <message>
        <source>Play “%1”</source>
        <translation>Jugar «%1»</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Correcto. %1</translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation>Todavía no. %1</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Todas las lecciones</translation>
    </message>
    <message>
        <source>▲ Your choice</source>
        <translation>▲ Tu elección</translation>
    </message>
</context>
<context>
    <name>lightsout::Tasks</name>
    <message>
        <source>Finish this chase. Look the last row up, press what the table says in the top row, and chase again.</source>
        <translation>Termina esta persecución. Busca la última fila, pulsa arriba lo que diga la tabla y persigue otra vez.</translation>
    </message>
    <message>
        <source>Your chase</source>
        <translation>Tu persecución</translation>
    </message>
    <message>
        <source>Two chases and one look at the table clear every 5 × 5 that can be solved.</source>
        <translation>Dos persecuciones y una mirada a la tabla apagan todo 5 × 5 resoluble.</translation>
    </message>
    <message>
        <source>The chase is not finished: the light at %1 is on. Press below it.</source>
        <translation>La persecución no ha terminado: la luz de %1 está encendida. Pulsa debajo.</translation>
    </message>
    <message>
        <source>Lights are left in the last row, so the top row is not right yet. Look up the row that you have now.</source>
        <translation>Quedan luces en la última fila, así que la primera aún no está bien. Busca la fila que tienes ahora.</translation>
    </message>
    <message>
        <source>Add the two ringed presses to the board in your head. Then set the lights of the sum.</source>
        <translation>Suma de cabeza al tablero las dos pulsaciones con anillo. Luego pon las luces de la suma.</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>La suma</translation>
    </message>
    <message>
        <source>The board and two presses</source>
        <translation>El tablero y dos pulsaciones</translation>
    </message>
    <message>
        <source>Each light is its own little sum, so the order of presses cannot matter.</source>
        <translation>Cada luz es su propia pequeña suma, así que el orden no puede importar.</translation>
    </message>
    <message>
        <source>At %1, the light and the two presses add up to %2, which is %L3 modulo 2.</source>
        <translation>En %1, la luz y las dos pulsaciones suman %2, que es %L3 módulo 2.</translation>
    </message>
    <message>
        <source>Mark the levers that put every lamp out. The lamps do not show what your marks do, so work with their equations.</source>
        <translation>Marca las palancas que apagan todas las lámparas. Estas no muestran lo que hacen tus marcas, así que usa sus ecuaciones.</translation>
    </message>
    <message>
        <source>Every lamp&apos;s equation holds.</source>
        <translation>Se cumple la ecuación de cada lámpara.</translation>
    </message>
    <message>
        <source>%1 does not hold: you have marked %L2 of its levers, and that leaves the lamp on.</source>
        <translation>%1 no se cumple: has marcado %L2 de sus palancas, y eso deja la lámpara encendida.</translation>
    </message>
    <message>
        <source>Lamp %1: %2 = %L3</source>
        <translation>Lámpara %1: %2 = %L3</translation>
    </message>
    <message>
        <source>Find a quiet pattern: presses that leave this board dark. Start in the top row, and chase. A second click takes a press back.</source>
        <translation>Encuentra un patrón silencioso: pulsaciones que dejan este tablero apagado. Empieza arriba y persigue. Un segundo clic retira una pulsación.</translation>
    </message>
    <message>
        <source>Your presses, and what they do</source>
        <translation>Tus pulsaciones y lo que hacen</translation>
    </message>
    <message>
        <source>A pattern needs at least one press.</source>
        <translation>Un patrón necesita al menos una pulsación.</translation>
    </message>
    <message>
        <source>These presses are not quiet: an odd number of them reach the light at %1.</source>
        <translation>Estas pulsaciones no son silenciosas: un número impar de ellas alcanza la luz de %1.</translation>
    </message>
    <message>
        <source>Add these presses to any solution on this board, and you have another.</source>
        <translation>Suma estas pulsaciones a cualquier solución de este tablero y tendrás otra.</translation>
    </message>
    <message>
        <source>Every press changes an even number of the framed lights. Click the board that is impossible.</source>
        <translation>Cada pulsación cambia un número par de las luces enmarcadas. Haz clic en el tablero imposible.</translation>
    </message>
    <message>
        <source>Board %L1</source>
        <translation>Tablero %L1</translation>
    </message>
    <message>
        <source>Choose a board first.</source>
        <translation>Elige primero un tablero.</translation>
    </message>
    <message>
        <source>It has an odd number of framed lights on (%L1), and that can never become 0.</source>
        <translation>Tiene un número impar de luces enmarcadas encendidas (%L1), y eso nunca puede llegar a 0.</translation>
    </message>
    <message>
        <source>That board can be solved. It has an even number of framed lights on (%L1).</source>
        <translation>Ese tablero se puede resolver. Tiene un número par de luces enmarcadas encendidas (%L1).</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>Tus marcas</translation>
    </message>
</context>
<context>
    <name>lightsout::TextDialog</name>
    <message>
        <source>It is only a &amp;title</source>
        <translation>Es solo un &amp;título</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Abrir</translation>
    </message>
    <message>
        <source>The text of the puzzle</source>
        <translation>El texto del puzle</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Check the Text</source>
        <translation>Revisar el texto</translation>
    </message>
    <message>
        <source>The puzzle appears here as soon as it can be read.</source>
        <translation>El puzle aparece aquí en cuanto se pueda leer.</translation>
    </message>
    <message>
        <source>Everything is understood.</source>
        <translation>Se ha entendido todo.</translation>
    </message>
    <message>
        <source>Open lets you choose.</source>
        <translation>«Abrir» te deja elegir.</translation>
    </message>
    <message>
        <source>That leaves out what is marked.</source>
        <translation>Eso deja fuera lo marcado.</translation>
    </message>
    <message>
        <source>Leave this &amp;field out</source>
        <translation>Omitir este &amp;campo</translation>
    </message>
</context>
<context>
    <name>lightsout::Tutor</name>
    <message>
        <source>Press %1.</source>
        <translation>Pulsa %1.</translation>
    </message>
    <message numerus="yes">
        <source>Press %1, %Ln time(s).</source>
        <translation>
            <numerusform>Pulsa %1, %Ln vez.</numerusform>
            <numerusform>Pulsa %1, %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dashed light above it is on. This press puts it out, and touches nothing else in that row.</source>
        <translation>La luz con marco discontinuo de encima está encendida. Esta pulsación la apaga y no toca nada más de esa fila.</translation>
    </message>
    <message>
        <source>The dashed light above it differs from the goal. This press puts it right, and touches nothing else in that row.</source>
        <translation>La luz con marco discontinuo de encima difiere del objetivo. Esta pulsación la corrige y no toca nada más de esa fila.</translation>
    </message>
    <message>
        <source>The chase left the dashed lights on.</source>
        <translation>La persecución dejó encendidas las luces con marco discontinuo.</translation>
    </message>
    <message>
        <source>The chase left the dashed lights wrong.</source>
        <translation>La persecución dejó mal las luces con marco discontinuo.</translation>
    </message>
    <message>
        <source>The highlighted line of the table gives the top-row presses that cancel them in the next chase.</source>
        <translation>La línea resaltada de la tabla da las pulsaciones de la primera fila que las anulan en la próxima persecución.</translation>
    </message>
    <message>
        <source>Each has a rule below. Added up, the rules give the top-row presses that cancel them in the next chase.</source>
        <translation>Cada una tiene una regla abajo. Sumadas, las reglas dan las pulsaciones de la primera fila que las anulan en la próxima persecución.</translation>
    </message>
    <message>
        <source>Press below each light that is on, row by row, and the lights run down into the last row. What is left there tells you what to press in the top row. Then a second chase clears the board.</source>
        <translation>Pulsa debajo de cada luz encendida, fila por fila, y las luces bajan hasta la última fila. Lo que queda allí te dice qué pulsar en la primera. Después, una segunda persecución apaga el tablero.</translation>
    </message>
    <message>
        <source>Call a light wrong if it differs from the goal. Press below each wrong light, row by row, until only the last row has any. They tell you what to press in the top row. Then a second chase reaches the goal.</source>
        <translation>Llama errónea a una luz que difiere del objetivo. Pulsa debajo de cada luz errónea, fila por fila, hasta que solo queden en la última. Ellas te dicen qué pulsar en la primera fila. Después, una segunda persecución llega al objetivo.</translation>
    </message>
    <message>
        <source>That button has had a press too many, and this cancels it.</source>
        <translation>Ese botón tiene una pulsación de más, y esta la anula.</translation>
    </message>
    <message>
        <source>A single row is top row and last row at once, so there is nothing to chase. The look-up below solves it.</source>
        <translation>Una sola fila es a la vez la primera y la última, así que no hay nada que perseguir. La consulta de abajo la resuelve.</translation>
    </message>
    <message>
        <source>This chase will finish the board.</source>
        <translation>Esta persecución terminará el tablero.</translation>
    </message>
    <message>
        <source>This last row is not in the table, so the board is impossible. The table has every last row that any presses can clear.</source>
        <translation>Esta última fila no está en la tabla, así que el tablero es imposible. La tabla contiene todas las últimas filas que se pueden apagar.</translation>
    </message>
    <message>
        <source>No presses in the top row lead to this last row. It would not be in a full table, so the board is impossible.</source>
        <translation>Ninguna pulsación de la primera fila lleva a esta última fila. No estaría en una tabla completa, así que el tablero es imposible.</translation>
    </message>
    <message>
        <source>Done. Chasing clears every board that can be cleared. Here is how it compares with the shortest way.</source>
        <translation>Listo. La persecución resuelve todo tablero que tenga solución. Así se compara con el camino más corto.</translation>
    </message>
    <message>
        <source>There is nothing to chase. Start a new puzzle.</source>
        <translation>No hay nada que perseguir. Empieza otro puzle.</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPage</name>
    <message>
        <source>Watch the solver</source>
        <translation>Observa al solucionador</translation>
    </message>
    <message>
        <source>Its own board</source>
        <translation>El suyo</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPanel</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Sin límite</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <translation>%L1 por segundo</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Let it set the speed</source>
        <translation>Velocidad automática</translation>
    </message>
    <message>
        <source>Stop the race</source>
        <translation>Parar la carrera</translation>
    </message>
    <message>
        <source>Race them</source>
        <translation>Que compitan</translation>
    </message>
    <message>
        <source>Back to one method</source>
        <translation>Volver a un método</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPlace</name>
    <message>
        <source>One &amp;Cycle</source>
        <translation>&amp;Un ciclo</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>Má&amp;s rápido</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>Más l&amp;ento</translation>
    </message>
    <message>
        <source>&amp;Use a Solution Found</source>
        <translation>Us&amp;ar una solución encontrada</translation>
    </message>
    <message>
        <source>Find &amp;Another Solution</source>
        <translation>&amp;Buscar otra solución</translation>
    </message>
    <message>
        <source>&amp;Idle Time…</source>
        <translation>&amp;Tiempo de reposo…</translation>
    </message>
    <message>
        <source>Idle Time</source>
        <translation>Tiempo de reposo</translation>
    </message>
    <message>
        <source>Seconds that the annealer rests after a solution
before it looks for another:</source>
        <translation>Segundos que reposa el recocido tras una solución
antes de buscar otra:</translation>
    </message>
    <message>
        <source>Solution %L1</source>
        <translation>Solución %L1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The shortest</source>
        <translation>La más corta</translation>
    </message>
    <message>
        <source>Run t&amp;he Annealer</source>
        <translation>Eje&amp;cutar el recocido</translation>
    </message>
    <message>
        <source>&amp;Pause the Annealer</source>
        <translation>Pausar el rec&amp;ocido</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Observar</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>O&amp;bservar</translation>
    </message>
    <message>
        <source>Use solution</source>
        <translation>Usar solución</translation>
    </message>
    <message>
        <source>Mark one of the solutions found on the board</source>
        <translation>Marcar en el tablero una de las soluciones halladas</translation>
    </message>
    <message>
        <source>Find another</source>
        <translation>Buscar otra</translation>
    </message>
    <message>
        <source>Watch it at full size</source>
        <translation>Verlo a tamaño completo</translation>
    </message>
</context>
<context>
    <name>lightsout::Watching</name>
    <message numerus="yes">
        <source>%L1 → %Ln wrong light(s)</source>
        <translation>
            <numerusform>%L1 → %Ln luz mal</numerusform>
            <numerusform>%L1 → %Ln luces mal</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck, so it pokes: it presses %1, whatever that does.</source>
        <translation>Atascado, así que sacude: pulsa %1, pase lo que pase.</translation>
    </message>
    <message>
        <source>Worse, so it is taken back.</source>
        <translation>Peor, así que se retira.</translation>
    </message>
    <message>
        <source>That is %L1 in a row. At %L2 it is stuck, and pokes the board.</source>
        <translation>Van %L1 seguidos. Con %L2 está atascado y sacude el tablero.</translation>
    </message>
    <message>
        <source>Worse, but kept by chance.</source>
        <translation>Peor, pero se conserva por azar.</translation>
    </message>
    <message>
        <source>While it is hot, it takes risks. That lets it climb out of dead ends.</source>
        <translation>Mientras está caliente, se arriesga. Así sale de los callejones sin salida.</translation>
    </message>
    <message>
        <source>Better, so it is kept.</source>
        <translation>Mejor, así que se conserva.</translation>
    </message>
    <message>
        <source>No worse, so it is kept.</source>
        <translation>No es peor, así que se conserva.</translation>
    </message>
    <message>
        <source>Each try is one cycle. The wrong lights are its errors, and it wants none.</source>
        <translation>Cada intento es un ciclo. Las luces que están mal son sus errores, y no quiere ninguno.</translation>
    </message>
    <message>
        <source>Cycle %L1: it tries %2, and chases that down</source>
        <translation>Ciclo %L1: prueba %2 y lo persigue hacia abajo</translation>
    </message>
    <message>
        <source>Cycle %L1: it tries %2</source>
        <translation>Ciclo %L1: prueba %2</translation>
    </message>
    <message>
        <source>First it jumped far from the solution that it has, to find another.</source>
        <translation>Primero saltó lejos de la solución que tiene, para buscar otra.</translation>
    </message>
    <message>
        <source>It looks for another solution after %1 of rest.</source>
        <translation>Buscará otra solución tras %1 de reposo.</translation>
    </message>
    <message>
        <source>That is the only solution.</source>
        <translation>Esa es la única solución.</translation>
    </message>
    <message>
        <source>It has found every solution.</source>
        <translation>Ha encontrado todas las soluciones.</translation>
    </message>
    <message>
        <source>Impossible. Fewest errors reached: %L1.</source>
        <translation>Imposible. Mínimo de errores alcanzado: %L1.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Searching at a temperature of %L1.</source>
        <translation>Buscando a una temperatura de %L1.</translation>
    </message>
    <message>
        <source>Looking for another solution…</source>
        <translation>Buscando otra solución…</translation>
    </message>
    <message>
        <source>Using single presses: chasing needs a plain grid, the plus and one goal.</source>
        <translation>Con pulsaciones sueltas: perseguir exige una cuadrícula simple, la cruz y un solo objetivo.</translation>
    </message>
    <message>
        <source>Searching. On this board, chased rows are far faster.</source>
        <translation>Buscando. Aquí las filas perseguidas son mucho más rápidas.</translation>
    </message>
    <message>
        <source>Solving its own copy by trial and error…</source>
        <translation>Resuelve su propia copia por ensayo y error…</translation>
    </message>
    <message>
        <source>Nothing left to solve.</source>
        <translation>No queda nada por resolver.</translation>
    </message>
    <message>
        <source>Waiting, so as not to spoil this puzzle.</source>
        <translation>En espera, para no revelar este puzle.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong light(s)</source>
        <translation>
            <numerusform>%Ln luz mal</numerusform>
            <numerusform>%Ln luces mal</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial and error</source>
        <translation>Ensayo y error</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Enfriamiento</translation>
    </message>
    <message>
        <source>Chased rows</source>
        <translation>Filas perseguidas</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>El mío</translation>
    </message>
    <message>
        <source>Single presses, and pokes</source>
        <translation>Pulsaciones sueltas y sacudidas</translation>
    </message>
    <message>
        <source>Takes risks early, fewer later</source>
        <translation>Arriesga al principio, menos después</translation>
    </message>
    <message>
        <source>Guesses the top row only</source>
        <translation>Solo adivina la primera fila</translation>
    </message>
    <message>
        <source>Pokes, temperature, seed</source>
        <translation>Sacudidas, temperatura, semilla</translation>
    </message>
    <message>
        <source>It chases the lights into the last row. Then it tries presses in the top row only, and chases each down.</source>
        <translation>Persigue las luces hasta la última fila. Luego solo prueba pulsaciones en la primera, y persigue cada una.</translation>
    </message>
    <message>
        <source>It tries a random press. At first it keeps some that do harm, and as it cools it keeps fewer of those.</source>
        <translation>Prueba una pulsación al azar. Al principio conserva algunas que perjudican, y al enfriarse, cada vez menos.</translation>
    </message>
    <message>
        <source>It tries a random press, and keeps it unless more lights go wrong. In a dead end, it pokes the board to get out.</source>
        <translation>Prueba una pulsación al azar y la conserva salvo que haya más luces mal. En un callejón sin salida, sacude el tablero para salir.</translation>
    </message>
    <message>
        <source>This board is too large for trial and error, so the annealer rests. The solution shown comes from the exact solver.</source>
        <translation>Este tablero es demasiado grande para el ensayo y error, así que el recocido descansa. La solución mostrada es del solucionador exacto.</translation>
    </message>
    <message>
        <source>The annealer finds which buttons to press, but no order for them, so it rests here. The solution shown comes from the exact solver.</source>
        <translation>El recocido halla qué botones pulsar, pero no su orden, así que aquí descansa. La solución mostrada es del solucionador exacto.</translation>
    </message>
    <message>
        <source>The annealer turns buttons one way only, and counts every light, so it rests here. The solution shown comes from the exact solver.</source>
        <translation>El recocido gira los botones en un solo sentido y cuenta todas las luces, así que aquí descansa. La solución mostrada es del solucionador exacto.</translation>
    </message>
    <message>
        <source>No button changes any light, so the annealer has nothing to try.</source>
        <translation>Ningún botón cambia ninguna luz, así que el recocido no tiene nada que probar.</translation>
    </message>
    <message>
        <source>one try</source>
        <translation>un intento</translation>
    </message>
    <message>
        <source>%L1 tries</source>
        <translation>%L1 intentos</translation>
    </message>
    <message>
        <source>Solved by the first chase, with %1.</source>
        <translation>Resuelto con la primera persecución, con %1.</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln try(s) all made it worse, so this looks like a dead end. A poke jumps out of it, even at a cost, so that other presses can help again.</source>
        <translation>
            <numerusform>El último intento (%Ln) lo empeoró: parece un callejón sin salida. Una sacudida sale de él, aunque cueste, para que otras pulsaciones vuelvan a ayudar.</numerusform>
            <numerusform>Los últimos %Ln intentos lo empeoraron: parece un callejón sin salida. Una sacudida sale de él, aunque cueste, para que otras pulsaciones vuelvan a ayudar.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, which is worse again</source>
        <translation>%1, otra vez peor</translation>
    </message>
    <message>
        <source>The shortest has %L1.</source>
        <translation>La más corta tiene %L1.</translation>
    </message>
    <message>
        <source>Solved its copy after %1, with %2.</source>
        <translation>Copia resuelta tras %1, con %2.</translation>
    </message>
</context>
<context>
    <name>lightsout::WinBanner</name>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente puzle</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>To the levels</source>
        <translation>A los niveles</translation>
    </message>
    <message>
        <source>Cleared, but too many repeats</source>
        <translation>Demasiadas repeticiones</translation>
    </message>
    <message>
        <source>Solved at par</source>
        <translation>Resuelto en el par</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s), with %L1 allowed. The marked buttons were pressed too often.</source>
        <translation>
            <numerusform>%Ln repetición; permitidas: %L1. Los botones marcados se pulsaron de más.</numerusform>
            <numerusform>%Ln repeticiones; permitidas: %L1. Los botones marcados se pulsaron de más.</numerusform>
        </translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>par %L1</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message>
        <source>with undo</source>
        <translation>con deshacer</translation>
    </message>
    <message numerus="yes">
        <source>streak: %Ln day(s)</source>
        <translation>
            <numerusform>racha: %Ln día</numerusform>
            <numerusform>racha: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>For three stars, reach par without help or undo.</source>
        <translation>Para tres estrellas, logra el par sin ayuda ni deshacer.</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resuelto con ayuda</translation>
    </message>
    <message>
        <source>not counted for the streak</source>
        <translation>no cuenta para la racha</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>Capítulo completado: %1</translation>
    </message>
    <message>
        <source>You have %L1 of this chapter&apos;s %L2 stars.</source>
        <translation>Tienes %L1 de las %L2 estrellas de este capítulo.</translation>
    </message>
</context>
<context>
    <name>lightsout::Wording</name>
    <message>
        <source>about %L1 × 10%2</source>
        <translation>aprox. %L1 × 10%2</translation>
    </message>
    <message>
        <source>%L1 × %L2</source>
        <translation>%L1 × %L2</translation>
    </message>
    <message>
        <source>row %L1, column %L2</source>
        <translation>fila %L1, columna %L2</translation>
    </message>
    <message numerus="yes">
        <source>%L1 press(es)</source>
        <translation>
            <numerusform>%L1 pulsación</numerusform>
            <numerusform>%L1 pulsaciones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solution(s)</source>
        <translation>
            <numerusform>%1 solución</numerusform>
            <numerusform>%1 soluciones</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 boards, and every one can be solved in exactly one way.</source>
        <translation>Hay %1 tableros, y cada uno se resuelve de una única manera.</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 boards. Of those, %2 can be solved, each in %3 way(s).</source>
        <translation>
            <numerusform>Hay %1 tableros. De ellos, %2 tienen solución, cada uno de %3 manera.</numerusform>
            <numerusform>Hay %1 tableros. De ellos, %2 tienen solución, cada uno de %3 maneras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %Ln light(s) makes it solvable, and no fewer will do.</source>
        <translation>
            <numerusform>Al cambiar %Ln luz tiene solución, y con menos no basta.</numerusform>
            <numerusform>Al cambiar %Ln luces tiene solución, y con menos no basta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %Ln light(s) makes it solvable. Fewer might do, but none were found.</source>
        <translation>
            <numerusform>Al cambiar %Ln luz tiene solución. Quizá baste con menos, pero no se encontró cómo.</numerusform>
            <numerusform>Al cambiar %Ln luces tiene solución. Quizá baste con menos, pero no se encontró cómo.</numerusform>
        </translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>las reglas</translation>
    </message>
    <message>
        <source>the moves</source>
        <translation>las jugadas</translation>
    </message>
    <message>
        <source>This format leaves out %1.</source>
        <translation>Este formato omite %1.</translation>
    </message>
    <message>
        <source>the field “%1”</source>
        <translation>el campo «%1»</translation>
    </message>
    <message>
        <source>“%2” in line %1</source>
        <translation>«%2» en la línea %1</translation>
    </message>
    <message>
        <source>“%1” at the end</source>
        <translation>«%1» al final</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: %1.</source>
        <translation>Omitido: %1.</translation>
    </message>
    <message>
        <source>Read as %1, %2.</source>
        <translation>Leído: %1, %2.</translation>
    </message>
    <message>
        <source>The goal is a picture.</source>
        <translation>El objetivo es un dibujo.</translation>
    </message>
    <message>
        <source>The goal is all off.</source>
        <translation>El objetivo es apagarlas todas.</translation>
    </message>
    <message>
        <source>The goal is all on.</source>
        <translation>El objetivo es encenderlas todas.</translation>
    </message>
    <message>
        <source>The goal is all the same.</source>
        <translation>El objetivo es todas iguales.</translation>
    </message>
    <message>
        <source>The goal is all %1.</source>
        <translation>El objetivo es todas en %1.</translation>
    </message>
    <message>
        <source>Press in this order: %1.</source>
        <translation>Pulsa en este orden: %1.</translation>
    </message>
    <message>
        <source>%1 once</source>
        <translation>%1 una vez</translation>
    </message>
    <message>
        <source>%1 twice</source>
        <translation>%1 dos veces</translation>
    </message>
    <message>
        <source>%1 three times</source>
        <translation>%1 tres veces</translation>
    </message>
    <message>
        <source>%1 four times</source>
        <translation>%1 cuatro veces</translation>
    </message>
    <message>
        <source>%1 five times</source>
        <translation>%1 cinco veces</translation>
    </message>
    <message>
        <source>%1 six times</source>
        <translation>%1 seis veces</translation>
    </message>
    <message>
        <source>%1 seven times</source>
        <translation>%1 siete veces</translation>
    </message>
    <message>
        <source>%1 eight times</source>
        <translation>%1 ocho veces</translation>
    </message>
    <message>
        <source>%1 nine times</source>
        <translation>%1 nueve veces</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Pulsa %1.</translation>
    </message>
    <message>
        <source>Press %1 and %2.</source>
        <translation>Pulsa %1 y %2.</translation>
    </message>
    <message>
        <source>No order of presses was found before the search stopped. There may still be one.</source>
        <translation>No se encontró ningún orden antes de detenerse la búsqueda. Aún podría haber uno.</translation>
    </message>
    <message>
        <source>button %1</source>
        <translation>el botón %1</translation>
    </message>
    <message>
        <source>Press %1</source>
        <comment>a step</comment>
        <translation>Pulsa %1</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>la meta</translation>
    </message>
    <message>
        <source>%1, par %L2</source>
        <translation>%1, par %L2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>con ayuda</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Racha: %Ln día</numerusform>
            <numerusform>Racha: %Ln días</numerusform>
        </translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Y %L1 más.</translation>
    </message>
    <message>
        <source>Make every arrow point the same way.</source>
        <translation>Haz que todas las flechas apunten igual.</translation>
    </message>
    <message>
        <source>Make every light the same.</source>
        <translation>Deja todas las luces iguales.</translation>
    </message>
    <message>
        <source>Bring them all to: %1.</source>
        <translation>Llévalas todas a: %1.</translation>
    </message>
    <message>
        <source>Bring each to the mark in its corner, and the rest to: %1.</source>
        <translation>Lleva cada una a la marca de su esquina, y el resto a: %1.</translation>
    </message>
    <message>
        <source>Turn every light off.</source>
        <translation>Apaga todas las luces.</translation>
    </message>
    <message>
        <source>Turn every light on.</source>
        <translation>Enciende todas las luces.</translation>
    </message>
    <message>
        <source>Bring every light to 1.</source>
        <translation>Pon todas las luces a 1.</translation>
    </message>
    <message>
        <source>Bring each light to the number in its corner, and the rest to dark.</source>
        <translation>Pon cada luz en el número de su esquina y apaga las demás.</translation>
    </message>
    <message>
        <source>Light the dotted cells, and no others.</source>
        <translation>Enciende solo las casillas con punto.</translation>
    </message>
    <message>
        <source>replayed after seeing an answer</source>
        <translation>repetido tras ver una solución</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 a la izquierda</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 a la derecha</translation>
    </message>
    <message>
        <source>The goal is all at %1.</source>
        <translation>El objetivo es todas en %1.</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>%1 hacia atrás</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 veces)</translation>
    </message>
    <message>
        <source>Push %1</source>
        <comment>a step</comment>
        <translation>Empuja %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <comment>a step</comment>
        <translation>Gira %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln empujón</numerusform>
            <numerusform>%Ln empujones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln step(s)</source>
        <translation>
            <numerusform>%1 en %Ln paso</numerusform>
            <numerusform>%1 en %Ln pasos</numerusform>
        </translation>
    </message>
    <message>
        <source>Push in this order: %1.</source>
        <translation>Empuja en este orden: %1.</translation>
    </message>
    <message>
        <source>No order of presses that the rules allow leads to the goal.</source>
        <translation>Ningún orden de pulsaciones que las reglas permitan lleva al objetivo.</translation>
    </message>
    <message>
        <source>Line up the plates, at any place.</source>
        <translation>Alinea las placas, en cualquier sitio.</translation>
    </message>
    <message>
        <source>Bring every plate into the band.</source>
        <translation>Lleva todas las placas a la franja.</translation>
    </message>
    <message>
        <source>Line up the rings, in any direction.</source>
        <translation>Alinea los anillos, en cualquier dirección.</translation>
    </message>
    <message>
        <source>Turn each ring to its mark.</source>
        <translation>Gira cada anillo hasta su marca.</translation>
    </message>
</context>
<context>
    <name>lightsout::cli::Cli</name>
    <message>
        <source>Cycles: %L1. Pokes: %L2. Seed: %3.</source>
        <translation>Ciclos: %L1. Sacudidas: %L2. Semilla: %3.</translation>
    </message>
    <message>
        <source>Not solved when the cycles ran out. Errors: %L1. Fewest reached: %L2.</source>
        <translation>Sin resolver al agotarse los ciclos. Errores: %L1. Mínimo alcanzado: %L2.</translation>
    </message>
    <message>
        <source>The annealer cannot tell whether a board is impossible. The solve command can.</source>
        <translation>El recocido no puede saber si un tablero es imposible. La orden solve sí.</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Resuelto en %1.</translation>
    </message>
    <message>
        <source>Annealing:</source>
        <translation>Recocido en curso:</translation>
    </message>
    <message>
        <source>[FILE] [options]</source>
        <translation>[ARCHIVO] [opciones]</translation>
    </message>
    <message>
        <source>single (the default) for single presses, or chased for chased rows.</source>
        <translation>single (por omisión) para pulsaciones sueltas, o chased para filas perseguidas.</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>TIPO</translation>
    </message>
    <message>
        <source>Give up after this many cycles. %1 by default.</source>
        <translation>Rendirse tras este número de ciclos. Por omisión, %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostrar la versión.</translation>
    </message>
    <message>
        <source>Only one file can be read, and “%1” is a second.</source>
        <translation>Solo se puede leer un archivo, y «%1» es un segundo.</translation>
    </message>
    <message>
        <source>This command reads no file, but “%1” was given.</source>
        <translation>Esta orden no lee ningún archivo, pero se indicó «%1».</translation>
    </message>
    <message>
        <source>--%1 cannot be empty.</source>
        <translation>--%1 no puede estar vacío.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de estos: %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number of seconds, such as 2.5</source>
        <translation>un número de segundos, como 2.5</translation>
    </message>
    <message>
        <source>a width and a height, such as 5x5</source>
        <translation>un ancho y un alto, como 5x5</translation>
    </message>
    <message>
        <source>--%1 is needed. It takes %2.</source>
        <translation>Falta --%1. Admite %2.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 admite %2, no «%3».</translation>
    </message>
    <message>
        <source>Print one JSON object a line, the same in every locale.</source>
        <translation>Escribir un objeto JSON por línea, igual en cualquier idioma.</translation>
    </message>
    <message>
        <source>The same seed gives the same result. Random by default.</source>
        <translation>La misma semilla da el mismo resultado. Por omisión, al azar.</translation>
    </message>
    <message>
        <source>The board&apos;s size, width first. A preset has one of its own.</source>
        <translation>El tamaño del tablero, primero el ancho. Un modelo trae el suyo.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>Press each button marked 1, in any order:</source>
        <translation>Pulsa cada botón marcado con 1, en cualquier orden:</translation>
    </message>
    <message>
        <source>Press each button as often as its digit says, in any order:</source>
        <translation>Pulsa cada botón tantas veces como indique su dígito, en cualquier orden:</translation>
    </message>
    <message>
        <source>One of %1. Code is a share code, and lightsout a saved game.</source>
        <translation>Uno de estos: %1. code es un código para compartir y lightsout una partida guardada.</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translation>FORMATO</translation>
    </message>
    <message>
        <source>Create or replace this file, instead of printing.</source>
        <translation>Crear o sustituir este archivo, en vez de escribir en pantalla.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>[FILE] --to FORMAT [options]</source>
        <translation>[ARCHIVO] --to FORMATO [opciones]</translation>
    </message>
    <message>
        <source>Write a puzzle in another format.</source>
        <translation>Escribir un puzle en otro formato.</translation>
    </message>
    <message>
        <source>Give either --par or --grade.</source>
        <translation>Indica --par o bien --grade.</translation>
    </message>
    <message>
        <source>Par %L1, seed %2.</source>
        <translation>Par %L1, semilla %2.</translation>
    </message>
    <message>
        <source>--size WxH (--par N | --grade GRADE) [options]</source>
        <translation>--size WxH (--par N | --grade GRADO) [opciones]</translation>
    </message>
    <message>
        <source>Make a puzzle whose shortest solution has an exact length.</source>
        <translation>Crear un puzle cuya solución más corta tenga una longitud exacta.</translation>
    </message>
    <message>
        <source>The number of presses in the shortest solution.</source>
        <translation>El número de pulsaciones de la solución más corta.</translation>
    </message>
    <message>
        <source>easy, medium, hard or expert: a par that suits the size.</source>
        <translation>easy, medium, hard o expert: un par adecuado al tamaño.</translation>
    </message>
    <message>
        <source>GRADE</source>
        <translation>GRADO</translation>
    </message>
    <message>
        <source>Make this many, each from the next seed.</source>
        <translation>Crear esta cantidad, cada uno con la semilla siguiente.</translation>
    </message>
    <message>
        <source>%1 has nullity %L2. That counts its independent quiet patterns: sets of presses that change nothing.</source>
        <translation>%1 tiene nulidad %L2. Es el número de sus patrones silenciosos independientes: conjuntos de pulsaciones que no cambian nada.</translation>
    </message>
    <message>
        <source>Every quiet pattern is a sum of these:</source>
        <translation>Todo patrón silencioso es una suma de estos:</translation>
    </message>
    <message>
        <source>A table for light chasing is given for classic rules up to %L1 wide.</source>
        <translation>La tabla para perseguir las luces se da con reglas clásicas y hasta %L1 de ancho.</translation>
    </message>
    <message>
        <source>One chase clears every solvable board.</source>
        <translation>Una sola persecución resuelve todo tablero resoluble.</translation>
    </message>
    <message>
        <source>The last row after a chase, and what to press in the top row before chasing again:</source>
        <translation>La última fila tras una persecución, y qué pulsar en la primera antes de volver a perseguir:</translation>
    </message>
    <message>
        <source>--size WxH [options]</source>
        <translation>--size WxH [opciones]</translation>
    </message>
    <message>
        <source>Give a board&apos;s nullity, its quiet patterns and its table for light chasing.</source>
        <translation>Dar la nulidad de un tablero, sus patrones silenciosos y su tabla de persecución.</translation>
    </message>
    <message>
        <source>Leave the rule options out, or convert it to text first.</source>
        <translation>Omite las opciones de reglas, o conviértelo antes a texto.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>a symbol that stands for a light, such as O or X</source>
        <translation>un símbolo que represente una luz, como O o X</translation>
    </message>
    <message>
        <source>%1: Its holes are not those of the board.</source>
        <translation>%1: Sus huecos no son los del tablero.</translation>
    </message>
    <message>
        <source>The board&apos;s size, width first, where the input leaves it open.</source>
        <translation>El tamaño del tablero, primero el ancho, si la entrada no lo deja claro.</translation>
    </message>
    <message>
        <source>The symbol that is on, where the input leaves it open.</source>
        <translation>El símbolo de encendido, si la entrada no lo deja claro.</translation>
    </message>
    <message>
        <source>SYMBOL</source>
        <translation>SÍMBOLO</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>OBJETIVO</translation>
    </message>
    <message>
        <source>The board and --target cannot both come from standard input.</source>
        <translation>El tablero y --target no pueden venir ambos de la entrada estándar.</translation>
    </message>
    <message>
        <source>%L1 s, about %L2% done</source>
        <translation>%L1 s, hecho cerca del %L2 %</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 %2. Ctrl+C gives the best so far.</source>
        <translation>%1 %2. Ctrl+C da lo mejor hasta ahora.</translation>
    </message>
    <message>
        <source>Usage: lightsout-cli COMMAND [FILE] [options]</source>
        <translation>Uso: lightsout-cli ORDEN [ARCHIVO] [opciones]</translation>
    </message>
    <message>
        <source>Usage: lightsout-cli %1 %2</source>
        <translation>Uso: lightsout-cli %1 %2</translation>
    </message>
    <message>
        <source>No command was given. --help lists them.</source>
        <translation>No se indicó ninguna orden. --help las enumera.</translation>
    </message>
    <message>
        <source>“%1” is not a command. --help lists them.</source>
        <translation>«%1» no es una orden. --help las enumera.</translation>
    </message>
    <message>
        <source>There is not enough memory for a board of this size.</source>
        <translation>No hay memoria suficiente para un tablero de este tamaño.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>Opposite edges join.</source>
        <translation>Los bordes opuestos se unen.</translation>
    </message>
    <message>
        <source>What a press changes: %1, or a mask around the button such as 110/010/100.</source>
        <translation>Qué cambia una pulsación: %1, o una máscara en torno al botón como 110/010/100.</translation>
    </message>
    <message>
        <source>one of %1, or a mask of 0 and 1 with odd sides and at least one 1, such as 110/010/100</source>
        <translation>uno de estos: %1, o una máscara de 0 y 1 con lados impares y al menos un 1, como 110/010/100</translation>
    </message>
    <message>
        <source>This preset is wired for %1 only.</source>
        <translation>Este modelo solo está cableado para %1.</translation>
    </message>
    <message>
        <source>The search was interrupted. This is the best so far.</source>
        <translation>Se interrumpió la búsqueda. Esto es lo mejor hasta ahora.</translation>
    </message>
    <message>
        <source>The time ran out. A longer --time-limit may find a shorter solution, or prove this one.</source>
        <translation>Se acabó el tiempo. Un --time-limit mayor quizá encuentre una solución más corta o demuestre esta.</translation>
    </message>
    <message>
        <source>This board has too many solutions for one to be proven shortest.</source>
        <translation>Este tablero tiene demasiadas soluciones para demostrar que una es la más corta.</translation>
    </message>
    <message>
        <source>A PBM file holds one board, so it cannot be the --output of --each.</source>
        <translation>Un archivo PBM contiene un solo tablero, así que no puede ser el --output de --each.</translation>
    </message>
    <message>
        <source>%1: Its folder does not exist.</source>
        <translation>%1: Su carpeta no existe.</translation>
    </message>
    <message>
        <source>%1 Use --output FILE.pbm.</source>
        <translation>%1 Usa --output ARCHIVO.pbm.</translation>
    </message>
    <message>
        <source>Looking for the smallest repair:</source>
        <translation>Buscando la reparación mínima:</translation>
    </message>
    <message>
        <source>Looking for the shortest solution:</source>
        <translation>Buscando la solución más corta:</translation>
    </message>
    <message>
        <source>Impossible, so there are no presses to write.</source>
        <translation>Imposible, así que no hay pulsaciones que escribir.</translation>
    </message>
    <message>
        <source>Impossible. Every press changes an even number of the lights marked 1, and an odd number of them are wrong:</source>
        <translation>Imposible. Cada pulsación cambia un número par de las luces marcadas con 1, y un número impar de ellas está mal:</translation>
    </message>
    <message>
        <source>Impossible. Add up the lights, each as often as shown here. Modulo %L1 no press changes that sum, and it is not the goal&apos;s:</source>
        <translation>Imposible. Suma las luces, cada una tantas veces como se muestra aquí. Módulo %L1 ninguna pulsación cambia esa suma, y no es la del objetivo:</translation>
    </message>
    <message>
        <source>Add this to the board:</source>
        <translation>Suma esto al tablero:</translation>
    </message>
    <message>
        <source>Already solved: there is nothing to press.</source>
        <translation>Ya está resuelto: no hay nada que pulsar.</translation>
    </message>
    <message>
        <source>Solvable in %1, proven shortest (%2).</source>
        <translation>Resoluble en %1, mínimo demostrado (%2).</translation>
    </message>
    <message>
        <source>Solvable in %1, not proven shortest (%2).</source>
        <translation>Resoluble en %1, sin demostrar que sea el mínimo (%2).</translation>
    </message>
    <message>
        <source>Solve the board of this size with every light on, instead of a file.</source>
        <translation>Resolver el tablero de este tamaño con todas las luces encendidas, en vez de un archivo.</translation>
    </message>
    <message>
        <source>Skip the search for the shortest.</source>
        <translation>Omitir la búsqueda de la más corta.</translation>
    </message>
    <message>
        <source>After this long, give the best solution so far. %1 by default.</source>
        <translation>Pasado este tiempo, dar la mejor solución hasta entonces. Por omisión, %1.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEGUNDOS</translation>
    </message>
    <message>
        <source>The input holds many boards: one a line, or blocks between blank lines.</source>
        <translation>La entrada contiene muchos tableros: uno por línea, o bloques entre líneas en blanco.</translation>
    </message>
    <message>
        <source>Find the shortest solution, or prove that there is none.</source>
        <translation>Encontrar la solución más corta, o demostrar que no hay ninguna.</translation>
    </message>
    <message>
        <source>The annealer finds which buttons to press, but no order for them. Use the solve command.</source>
        <translation>El recocido encuentra qué botones pulsar, pero no en qué orden. Usa la orden solve.</translation>
    </message>
    <message>
        <source>--moves chased needs the plus pattern on a plain grid, without wrap or holes, and one goal.</source>
        <translation>--moves chased necesita el patrón en cruz en una cuadrícula simple, sin bordes unidos ni huecos, y un solo objetivo.</translation>
    </message>
    <message>
        <source>The rules and the goal of a known game: %1. The options below adjust it.</source>
        <translation>Las reglas y el objetivo de un juego conocido: %1. Las opciones siguientes lo ajustan.</translation>
    </message>
    <message>
        <source>hexagon or cube, in place of a grid. --size N gives its side.</source>
        <translation>hexagon o cube, en lugar de una cuadrícula. --size N da su lado.</translation>
    </message>
    <message>
        <source>SHAPE</source>
        <translation>FORMA</translation>
    </message>
    <message>
        <source>any, lit (only a light that is on can be pressed) or alternate (a lit one, then a dark one).</source>
        <translation>any, lit (solo se puede pulsar una luz encendida) o alternate (una encendida, luego una apagada).</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGLA</translation>
    </message>
    <message>
        <source>Lights that cannot be pressed, such as r1c1,r2c3.</source>
        <translation>Luces que no se pueden pulsar, como r1c1,r2c3.</translation>
    </message>
    <message>
        <source>LIGHTS</source>
        <translation>LUCES</translation>
    </message>
    <message>
        <source>a whole number from 2 to %1, or as many different names between commas</source>
        <translation>un número entero de 2 a %1, u otros tantos nombres distintos entre comas</translation>
    </message>
    <message>
        <source>These figures are for one fixed goal, and presses in any order.</source>
        <translation>Estas cifras valen para un objetivo fijo y pulsaciones en cualquier orden.</translation>
    </message>
    <message>
        <source>Impossible. Add up the lights, each as often as shown here. Modulo %L1 no press changes that sum. It is 0 when all are the same, and it is not 0 now:</source>
        <translation>Imposible. Suma las luces, cada una tantas veces como se muestra aquí. Módulo %L1 ninguna pulsación cambia esa suma. Es 0 cuando todas son iguales, y ahora no lo es:</translation>
    </message>
    <message>
        <source>Impossible. Every press changes an even number of these lights, and an odd number of them are wrong:</source>
        <translation>Imposible. Cada pulsación cambia un número par de estas luces, y un número impar de ellas está mal:</translation>
    </message>
    <message>
        <source>Solvable in %1, proven shortest.</source>
        <translation>Resoluble en %1, mínimo demostrado.</translation>
    </message>
    <message>
        <source>Solvable in %1, not proven shortest.</source>
        <translation>Resoluble en %1, mínimo no demostrado.</translation>
    </message>
    <message>
        <source>They all end as: %1.</source>
        <translation>Todas acaban en: %1.</translation>
    </message>
    <message>
        <source>A longer --time-limit may settle it.</source>
        <translation>Un --time-limit mayor podría aclararlo.</translation>
    </message>
    <message>
        <source>Impossible.</source>
        <translation>Imposible.</translation>
    </message>
    <message>
        <source>Change these:</source>
        <translation>Cambia estas:</translation>
    </message>
    <message>
        <source>This board is too large for an order to be proven shortest.</source>
        <translation>Este tablero es demasiado grande para demostrar que un orden es el más corto.</translation>
    </message>
    <message>
        <source>A puzzle may also be written in words, such as:</source>
        <translation>Un puzle también se puede escribir con palabras, por ejemplo:</translation>
    </message>
    <message>
        <source>a number from 0 up, such as 0.8</source>
        <translation>un número a partir de 0, como 0.8</translation>
    </message>
    <message>
        <source>a factor from 0 to 1, such as 0.9999</source>
        <translation>un factor de 0 a 1, como 0.9999</translation>
    </message>
    <message>
        <source>Solve by trial and error, as the window does in Watch.</source>
        <translation>Resolver por ensayo y error, como hace la ventana en Observar.</translation>
    </message>
    <message>
        <source>Poke after this many discarded moves in a row, or with 0 never. %1 by default.</source>
        <translation>Sacudir tras tantas jugadas descartadas seguidas; con 0, nunca. Por defecto, %1.</translation>
    </message>
    <message>
        <source>The random moves in a poke. %1 by default.</source>
        <translation>Las jugadas al azar de una sacudida. Por defecto, %1.</translation>
    </message>
    <message>
        <source>Keep a move that adds d errors with the chance e^(-d/T). 0 by default.</source>
        <translation>Conservar una jugada que añade d errores con probabilidad e^(-d/T). Por defecto, 0.</translation>
    </message>
    <message>
        <source>Multiply the temperature by this after each cycle. 1 by default.</source>
        <translation>Multiplicar la temperatura por esto tras cada ciclo. Por defecto, 1.</translation>
    </message>
    <message>
        <source>A picture can be neither the --target nor the input of --each.</source>
        <translation>Una imagen no puede ser el --target ni la entrada de --each.</translation>
    </message>
    <message>
        <source>--%1 is for pictures, and the input is none.</source>
        <translation>--%1 es para imágenes, y la entrada no lo es.</translation>
    </message>
    <message>
        <source>FILE is a board or a screenshot in any format that the game opens; - or none is
standard input. Every command has --help.
Exit codes: 0 done, 1 no solution, 2 bad input.</source>
        <translation>ARCHIVO es un tablero o una captura en cualquier formato que abra el juego; - o ninguno es
la entrada estándar. Cada orden tiene --help.
Códigos de salida: 0 hecho, 1 sin solución, 2 entrada incorrecta.</translation>
    </message>
    <message>
        <source>X0,Y0,X1,Y1 for the board&apos;s top left and bottom right in pixels, or eight numbers for its four corners, clockwise from the top left</source>
        <translation>X0,Y0,X1,Y1 para las esquinas superior izquierda e inferior derecha del tablero en píxeles, u ocho números para sus cuatro esquinas, en sentido horario desde la superior izquierda</translation>
    </message>
    <message>
        <source>--corners reaches outside the picture, which has %1 × %2 pixels.</source>
        <translation>--corners se sale de la imagen, que tiene %1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>--on is for text. In a picture, --order names a light that is off.</source>
        <translation>--on es para texto. En una imagen, --order nombra una luz apagada.</translation>
    </message>
    <message>
        <source>Only a grid or a hexagon can be read from a picture.</source>
        <translation>De una imagen solo se puede leer una cuadrícula o un hexágono.</translation>
    </message>
    <message>
        <source>A board in a picture may have up to %1 rows and columns.</source>
        <translation>Un tablero en una imagen puede tener hasta %1 filas y columnas.</translation>
    </message>
    <message>
        <source>In a picture: the board&apos;s outer edge, in pixels. Eight numbers give four corners, clockwise from the top left.</source>
        <translation>En una imagen: el borde exterior del tablero, en píxeles. Ocho números dan cuatro esquinas, en sentido horario desde la superior izquierda.</translation>
    </message>
    <message>
        <source>In a picture: go on with the best reading even if it is unsure, or the order of more than two looks is unknown.</source>
        <translation>En una imagen: seguir con la mejor lectura aunque no sea segura, o se desconozca el orden de más de dos aspectos.</translation>
    </message>
    <message>
        <source>Help it with --corners, --size, --states and --order, or accept its best reading with --guess.</source>
        <translation>Ayuda con --corners, --size, --states y --order, o acepta la mejor lectura con --guess.</translation>
    </message>
    <message>
        <source>No board was found in the picture. Give its --corners and --size, and if need be --states and --order; there is nothing to --guess.</source>
        <translation>No se encontró ningún tablero en la imagen. Indica --corners y --size, y si hace falta --states y --order; no hay nada que adivinar con --guess.</translation>
    </message>
    <message>
        <source>The picture shows these looks, but not the order in which a press goes through them: %1.</source>
        <translation>La imagen muestra estos aspectos, pero no el orden en que los recorre una pulsación: %1.</translation>
    </message>
    <message>
        <source>The picture may show a board of %1, but that is unsure.</source>
        <translation>Puede que la imagen muestre un tablero de %1, pero no es seguro.</translation>
    </message>
    <message>
        <source>All lights in the picture look the same.</source>
        <translation>Todas las luces de la imagen se ven iguales.</translation>
    </message>
    <message>
        <source>These lights are doubtful: %1.</source>
        <translation>Estas luces son dudosas: %1.</translation>
    </message>
    <message>
        <source>In the picture, %1 was taken as off and %2 as on.</source>
        <translation>En la imagen, %1 se tomó como apagado y %2 como encendido.</translation>
    </message>
    <message>
        <source>In the picture, %1 was taken as off, and then come: %2.</source>
        <translation>En la imagen, %1 se tomó como apagado, y después vienen: %2.</translation>
    </message>
    <message>
        <source>Cells in %1 are holes.</source>
        <translation>Las casillas de color %1 son huecos.</translation>
    </message>
    <message>
        <source>That order is a guess.</source>
        <translation>Ese orden es una suposición.</translation>
    </message>
    <message>
        <source>Write the presses to this file: as binary PBM for .pbm, marked on the input picture for .png or .jpg, and as text otherwise.</source>
        <translation>Escribir las pulsaciones en este archivo: como PBM binario para .pbm, marcadas en la imagen de entrada para .png o .jpg, y como texto en otro caso.</translation>
    </message>
    <message>
        <source>A hexagon in a picture needs both --corners and --size.</source>
        <translation>Un hexágono en una imagen necesita --corners y --size.</translation>
    </message>
    <message>
        <source>In a picture: one light or colour of each state, from state 0, such as r1c1,r2c3. With two states, one is enough. Any other look is a hole.</source>
        <translation>En una imagen: una luz de cada estado, desde el estado 0, como r1c1,r2c3. Con dos estados basta una. Cualquier otro aspecto es un hueco.</translation>
    </message>
    <message>
        <source>List them with --order, leaving out any that is only a hole, or let it --guess.</source>
        <translation>Enuméralos con --order, omitiendo el que solo sea un hueco, o deja que lo adivine con --guess.</translation>
    </message>
    <message>
        <source>The lights may have another number of looks than %1, such as one for holes.</source>
        <translation>Puede que las luces no tengan %1 aspectos distintos, por ejemplo si hay huecos.</translation>
    </message>
    <message>
        <source>%1: That file holds the puzzle, and would be lost. Give the --output another name.</source>
        <translation>%1: Ese archivo contiene el puzle y se perdería. Da otro nombre a --output.</translation>
    </message>
    <message>
        <source>Pass over the lines and JSON fields that are not understood, as titles are.</source>
        <translation>Pasar por alto, como los títulos, las líneas y los campos JSON que no se entiendan.</translation>
    </message>
    <message>
        <source>Take a screenshot of all of it. If this is all, give its --size.</source>
        <translation>Haz una captura de todo él. Si esto es todo, indica su tamaño con --size.</translation>
    </message>
    <message>
        <source>The board looks cut off by the picture&apos;s edge, so it may be larger than %1.</source>
        <translation>El tablero parece cortado por el borde de la imagen, así que puede ser mayor que %1.</translation>
    </message>
    <message>
        <source>%1: The presses would replace that saved game or pack. Give the --output another name.</source>
        <translation>%1: Las pulsaciones reemplazarían esa partida guardada o ese paquete. Da otro nombre a --output.</translation>
    </message>
    <message>
        <source>If the goal is all %1:</source>
        <translation>Si el objetivo es todo %1:</translation>
    </message>
    <message>
        <source>If %1 is off:</source>
        <translation>Si %1 es apagado:</translation>
    </message>
    <message>
        <source>A picture does not show which colour wins, so there is an answer for each.</source>
        <translation>Una imagen no muestra qué color gana, así que hay una respuesta para cada uno.</translation>
    </message>
    <message>
        <source>The marked picture has the first on the left, and the second on the right.</source>
        <translation>La imagen marcada tiene la primera a la izquierda y la segunda a la derecha.</translation>
    </message>
    <message>
        <source>The file has the presses of the first. --order chooses the colour.</source>
        <translation>El archivo tiene las pulsaciones de la primera. --order elige el color.</translation>
    </message>
    <message>
        <source>%1: It was saved in Solve while its rule, its goal or its board was only assumed. Go on with it in the window, or accept the assumptions with --ignore-unread.</source>
        <translation>%1: Se guardó en Resolver cuando su regla, su objetivo o su tablero eran solo una suposición. Sigue con él en la ventana, o acepta las suposiciones con --ignore-unread.</translation>
    </message>
    <message>
        <source>Nothing in the picture is plainly a board.</source>
        <translation>Nada en la imagen es claramente un tablero.</translation>
    </message>
    <message>
        <source>The annealer turns buttons one way only, and counts every light. Use the solve command.</source>
        <translation>El recocido gira los botones en un solo sentido y cuenta todas las luces. Usa la orden solve.</translation>
    </message>
    <message>
        <source>How many states a light has, from 2 to 36, or their names in the order of a press, such as up,right,down,left or 1,2,3,4.</source>
        <translation>Cuántos estados tiene una luz, de 2 a 36, o sus nombres en el orden de una pulsación, como up,right,down,left o 1,2,3,4.</translation>
    </message>
    <message>
        <source>one, or both: each button can also be turned back.</source>
        <translation>one, o both: cada botón también se puede girar hacia atrás.</translation>
    </message>
    <message>
        <source>wrap, or stop: no press may take a light past its first or last state.</source>
        <translation>wrap, o stop: ninguna pulsación puede llevar una luz más allá de su primer o último estado.</translation>
    </message>
    <message>
        <source>These figures need values that go round, so they do not hold for --ends stop.</source>
        <translation>Estas cifras necesitan valores que den la vuelta, así que no valen para --ends stop.</translation>
    </message>
    <message>
        <source>The goal: off, on, same (all in any one state), or a file with a board, where ? is any value. By default it is the goal of a saved game or a preset, or else off.</source>
        <translation>El objetivo: off, on, same (todas en un mismo estado cualquiera) o un archivo con un tablero, donde ? es cualquier valor. Por defecto es el objetivo de una partida guardada o de un preajuste; si no, off.</translation>
    </message>
    <message>
        <source>--no-guessing needs --grade, and takes no --par.</source>
        <translation>--no-guessing necesita --grade y no admite --par.</translation>
    </message>
    <message>
        <source>Lock a few buttons, so that every press can be reasoned out.</source>
        <translation>Bloquea unos botones para que cada pulsación pueda deducirse.</translation>
    </message>
</context>
</TS>
