<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>lightsout::ActionSet</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>This gives the whole answer away.</source>
        <translation>Das verrät die ganze Lösung.</translation>
    </message>
    <message>
        <source>This try will earn no star, and will not count toward your streak. You can restart afterwards and solve it yourself.</source>
        <translation>Dieser Versuch bringt dann keinen Stern und zählt nicht für deine Serie. Danach kannst du neu beginnen und es selbst lösen.</translation>
    </message>
    <message>
        <source>This try will count as played with help, which earns one star at most. You can restart afterwards and try for more.</source>
        <translation>Dieser Versuch zählt dann als mit Hilfe gespielt und bringt höchstens einen Stern. Danach kannst du neu beginnen und mehr holen.</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Solve shows the solution, which gives the whole answer away.</source>
        <translation>„Lösen“ zeigt die Lösung und verrät damit alles.</translation>
    </message>
</context>
<context>
    <name>lightsout::AnnealerView</name>
    <message>
        <source>Click
to show</source>
        <translation>Klicken
zeigt sie</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Lights that differ from the goal</source>
        <translation>Lichter, die vom Ziel abweichen</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Random moves tried</source>
        <translation>Ausprobierte Zufallszüge</translation>
    </message>
    <message>
        <source>Pokes</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>Forced moves, after too many discards in a row</source>
        <translation>Erzwungene Züge nach zu vielen verworfenen in Folge</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Different solutions, out of all there are</source>
        <translation>Verschiedene gefundene Lösungen, von allen, die es gibt</translation>
    </message>
    <message>
        <source>None exist</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 von %2</translation>
    </message>
    <message>
        <source>Show the annealer&apos;s solution</source>
        <translation>Die Lösung des Annealers zeigen</translation>
    </message>
    <message>
        <source>Lights On</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>The annealer&apos;s own copy of the board</source>
        <translation>Die eigene Kopie des Bretts, an der der Annealer arbeitet</translation>
    </message>
    <message>
        <source>The annealer&apos;s presses: a solution once the errors reach 0</source>
        <translation>Die Tastendrücke des Annealers: eine Lösung, sobald die Fehler 0 erreichen</translation>
    </message>
    <message>
        <source>Initial (click to change)</source>
        <translation>Anfang (anklickbar)</translation>
    </message>
    <message>
        <source>Click a light to change it. Your game in Play is kept</source>
        <translation>Klicke ein Licht an, um es zu ändern. Dein Spiel unter „Spielen“ bleibt erhalten</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The goal. Click a light to change it</source>
        <translation>Das Ziel. Klicke ein Licht an, um es zu ändern</translation>
    </message>
    <message>
        <source>Any one state</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>%L1 of many</source>
        <translation>%L1 von vielen</translation>
    </message>
    <message>
        <source>Its presses</source>
        <translation>Seine Drücke</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerStep</name>
    <message>
        <source>They did</source>
        <translation>Haben sie</translation>
    </message>
    <message>
        <source>Choose the goal</source>
        <translation>Ziel wählen</translation>
    </message>
    <message>
        <source>See the proof</source>
        <translation>Zum Beweis</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Keep on top of my game</source>
        <translation>Über dem Spiel halten</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>Lösung kopieren</translation>
    </message>
    <message>
        <source>Something else changed</source>
        <translation>Es kam anders</translation>
    </message>
    <message>
        <source>Say what changed</source>
        <translation>Änderung angeben</translation>
    </message>
    <message>
        <source>No, it is a new puzzle</source>
        <translation>Nein, ein neues Rätsel</translation>
    </message>
    <message>
        <source>No, it was that one press</source>
        <translation>Nein, nur dieser Druck</translation>
    </message>
    <message>
        <source>Try the goal “%1”</source>
        <translation>Ziel „%1“</translation>
    </message>
    <message>
        <source>Then paste a new screenshot, or say what changed.</source>
        <translation>Füge dann ein neues Bildschirmfoto ein, oder gib die Änderung an.</translation>
    </message>
    <message>
        <source>Then say what changed in your game.</source>
        <translation>Gib dann an, was sich in deinem Spiel geändert hat.</translation>
    </message>
    <message>
        <source>Paste a screenshot of the next level.</source>
        <translation>Füge ein Bildschirmfoto des nächsten Levels ein.</translation>
    </message>
    <message>
        <source>The next level keeps everything but the lights.</source>
        <translation>Das nächste Level behält alles außer den Lichtern.</translation>
    </message>
    <message>
        <source>That cannot be pressed. To correct a light, go to step 1.</source>
        <translation>Das lässt sich nicht drücken. Ein Licht korrigierst du in Schritt 1.</translation>
    </message>
    <message>
        <source>Say which of the two presses is right.</source>
        <translation>Gib an, welcher der beiden Drücke stimmt.</translation>
    </message>
    <message>
        <source>Compare the lights, the goal and the rule with your game.</source>
        <translation>Vergleiche die Lichter, das Ziel und die Regel mit deinem Spiel.</translation>
    </message>
    <message>
        <source>If a press does something else in your game, go to step 2.</source>
        <translation>Wenn ein Druck in deinem Spiel etwas anderes tut, geh zu Schritt 2.</translation>
    </message>
    <message>
        <source>%1, and tick the step. Pushed something else? Click its arrow here.</source>
        <translation>%1, und hake den Schritt ab. Etwas anderes geschoben? Klicke hier auf dessen Pfeil.</translation>
    </message>
    <message>
        <source>%1, and tick the step. Did something else? Click that here.</source>
        <translation>%1, und hake den Schritt ab. Etwas anderes getan? Klicke es hier an.</translation>
    </message>
    <message>
        <source>The next lock keeps these links as a guess, and checks each plate.</source>
        <translation>Das nächste Schloss übernimmt diese Verbindungen als Annahme und prüft jede Platte.</translation>
    </message>
    <message>
        <source>Press the marked ones in your game, and click each here too. Pressed a wrong one? Click that.</source>
        <translation>Drücke die markierten in deinem Spiel und klicke jede auch hier an. Eine falsche gedrückt? Klicke sie an.</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerWording</name>
    <message>
        <source>Goal: the pattern in step 1.</source>
        <translation>Ziel: das Muster in Schritt 1.</translation>
    </message>
    <message>
        <source>Goal: %1.</source>
        <translation>Ziel: %1.</translation>
    </message>
    <message>
        <source>In this order.</source>
        <translation>In dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>In any order.</source>
        <translation>In beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>It uses only known buttons. Others may give a shorter one.</source>
        <translation>Sie nutzt nur bekannte Tasten. Mit anderen geht es vielleicht kürzer.</translation>
    </message>
    <message>
        <source>Nothing shorter exists.</source>
        <translation>Kürzer geht es nicht.</translation>
    </message>
    <message>
        <source>It is the shortest that was found.</source>
        <translation>Eine kürzere wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Looking for a shorter answer…</source>
        <translation>Suche eine kürzere Lösung…</translation>
    </message>
    <message>
        <source>a light and its neighbours</source>
        <translation>ein Licht und seine Nachbarn</translation>
    </message>
    <message>
        <source>%1, wrapped</source>
        <translation>%1, Ränder verbunden</translation>
    </message>
    <message>
        <source>buttons in like places do the same</source>
        <translation>Tasten in gleicher Lage tun dasselbe</translation>
    </message>
    <message>
        <source>the wiring from before</source>
        <translation>die Verdrahtung von vorher</translation>
    </message>
    <message>
        <source>each button does the same around itself</source>
        <translation>jede Taste tut um sich herum dasselbe</translation>
    </message>
    <message>
        <source>Which wins?</source>
        <translation>Was gewinnt?</translation>
    </message>
    <message>
        <source>Two presses disagree</source>
        <translation>Ein Widerspruch</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Nothing to press yet</source>
        <translation>Noch nichts zu drücken</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Perhaps %1</source>
        <translation>Vielleicht %1</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Not enough is known</source>
        <translation>Es fehlen Angaben</translation>
    </message>
    <message>
        <source>No answer found</source>
        <translation>Keine Lösung gefunden</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>A picture does not show the goal. Choose it in step 1.</source>
        <translation>Ein Bild zeigt das Ziel nicht. Wähle es in Schritt 1.</translation>
    </message>
    <message>
        <source>The board is at its goal. Set its lights in step 1.</source>
        <translation>Das Brett ist am Ziel. Stelle seine Lichter in Schritt 1 ein.</translation>
    </message>
    <message>
        <source>Your game should now be at its goal too.</source>
        <translation>Dein Spiel sollte jetzt auch am Ziel sein.</translation>
    </message>
    <message>
        <source>The answer depends on what each button changes.</source>
        <translation>Die Lösung hängt davon ab, was jede Taste ändert.</translation>
    </message>
    <message>
        <source>What is assumed so far gives no answer.</source>
        <translation>Das bisher Angenommene ergibt keine Lösung.</translation>
    </message>
    <message>
        <source>Every button is known.</source>
        <translation>Jede Taste ist bekannt.</translation>
    </message>
    <message>
        <source>Rule: %1.</source>
        <translation>Regel: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln button(s) not known yet.</source>
        <translation>
            <numerusform>%Ln Taste ist noch unbekannt.</numerusform>
            <numerusform>%Ln Tasten sind noch unbekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumed rule: %1.</source>
        <translation>Angenommene Regel: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln press(es) agree.</source>
        <translation>
            <numerusform>%Ln Druck passt dazu.</numerusform>
            <numerusform>%Ln Drücke passen dazu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumed order: %1.</source>
        <translation>Angenommene Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>The picture was hard to read: check the lights in step 1.</source>
        <translation>Das Bild war schwer zu lesen: Prüfe die Lichter in Schritt 1.</translation>
    </message>
    <message>
        <source>The lights here follow the assumed rule.</source>
        <translation>Die Lichter hier folgen der angenommenen Regel.</translation>
    </message>
    <message>
        <source>A row in these steps is a column in the picture, counted from the right.</source>
        <translation>Eine Zeile in diesen Schritten ist im Bild eine Spalte, von rechts gezählt.</translation>
    </message>
    <message>
        <source>Pull %1.</source>
        <translation>Ziehe %1.</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Drück %1.</translation>
    </message>
    <message>
        <source>That shows what it does.</source>
        <translation>Das zeigt, was die Taste tut.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln framed light(s) should change.</source>
        <translation>
            <numerusform>Das %Ln umrahmte Licht sollte sich ändern.</numerusform>
            <numerusform>Die %Ln umrahmten Lichter sollten sich ändern.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln framed light(s) should each go one on: %1.</source>
        <translation>
            <numerusform>Das %Ln umrahmte Licht sollte eins weitergehen: %1.</numerusform>
            <numerusform>Die %Ln umrahmten Lichter sollten je eins weitergehen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s)</source>
        <translation>
            <numerusform>%Ln Licht</numerusform>
            <numerusform>%Ln Lichter</numerusform>
        </translation>
    </message>
    <message>
        <source>A dashed light may be misread: check it in step 1.</source>
        <translation>Ein gestricheltes Licht ist vielleicht falsch gelesen: Prüfe es in Schritt 1.</translation>
    </message>
    <message>
        <source>Check the lights and the goal in step 1.</source>
        <translation>Prüfe die Lichter und das Ziel in Schritt 1.</translation>
    </message>
    <message>
        <source>Correct it in step 1, or check the goal and the rule.</source>
        <translation>Korrigiere das in Schritt 1, oder prüfe Ziel und Regel.</translation>
    </message>
    <message numerus="yes">
        <source>Changing the %Ln dashed light(s) would make it solvable.</source>
        <translation>
            <numerusform>Ändert man %Ln gestricheltes Licht, wird es lösbar.</numerusform>
            <numerusform>Ändert man die %Ln gestrichelten Lichter, wird es lösbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most likely the dashed light was copied wrong.</source>
        <translation>Wahrscheinlich wurde das gestrichelte Licht falsch übertragen.</translation>
    </message>
    <message>
        <source>Most likely one of the dashed lights was copied wrong.</source>
        <translation>Wahrscheinlich wurde eines der gestrichelten Lichter falsch übertragen.</translation>
    </message>
    <message>
        <source>No presses lead from these lights to the goal.</source>
        <translation>Keine Folge von Drücken führt von diesen Lichtern zum Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lever(s) not known yet.</source>
        <translation>
            <numerusform>%Ln Hebel ist noch nicht bekannt.</numerusform>
            <numerusform>%Ln Hebel sind noch nicht bekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Not known yet: %1.</source>
        <translation>Noch nicht bekannt: %1.</translation>
    </message>
    <message>
        <source>The circled ones should move, and no others.</source>
        <translation>Die eingekreisten sollten sich bewegen, und keine anderen.</translation>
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
        <translation>Mein Brett</translation>
    </message>
    <message>
        <source>Solve has yet to find out your puzzle&apos;s rule or goal.</source>
        <translation>„Lösen“ muss die Regel oder das Ziel deines Rätsels noch herausfinden.</translation>
    </message>
</context>
<context>
    <name>lightsout::BoardStep</name>
    <message>
        <source>Locks and holes</source>
        <translation>Sperren, Lücken</translation>
    </message>
    <message>
        <source>Only lit ones can be pressed</source>
        <translation>Nur helle sind drückbar</translation>
    </message>
    <message>
        <source>Fix the grid…</source>
        <translation>Raster korrigieren…</translation>
    </message>
    <message>
        <source>The grid is right</source>
        <translation>Das Raster stimmt</translation>
    </message>
    <message>
        <source>Next: the rule</source>
        <translation>Weiter: die Regel</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
    </message>
    <message>
        <source>Lights on a side</source>
        <translation>Lichter je Seite</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>Richtungen</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>2 for on and off, and more where a light goes through several colours</source>
        <translation>2 für an und aus, mehr, wenn ein Licht mehrere Farben durchläuft</translation>
    </message>
    <message>
        <source>Click a light that cannot be pressed to lock it, and again to unlock it.</source>
        <translation>Klicke ein Licht an, das sich nicht drücken lässt, um es zu sperren. Ein zweiter Klick entsperrt es.</translation>
    </message>
    <message>
        <source>Click a light that cannot be pressed to lock it. A second click makes it a hole, and a third a light again.</source>
        <translation>Klicke ein Licht an, das sich nicht drücken lässt, um es zu sperren. Ein zweiter Klick macht es zur Lücke, ein dritter wieder zum Licht.</translation>
    </message>
    <message>
        <source>Click each one until it matches your game. A press turns clockwise; if yours turn the other way, copy left as right and right as left.</source>
        <translation>Klicke jedes an, bis es zu deinem Spiel passt. Ein Druck dreht im Uhrzeigersinn; dreht deines andersherum, vertausche links und rechts.</translation>
    </message>
    <message>
        <source>Click each one until it matches your game, or type its number. A right click goes back.</source>
        <translation>Klicke jedes an, bis es zu deinem Spiel passt, oder tippe seine Zahl. Ein Rechtsklick geht zurück.</translation>
    </message>
    <message>
        <source>Click the lamps that are on in your game.</source>
        <translation>Klicke die Lampen an, die in deinem Spiel leuchten.</translation>
    </message>
    <message>
        <source>Click the lights that are on in your game.</source>
        <translation>Klicke die Lichter an, die in deinem Spiel leuchten.</translation>
    </message>
    <message>
        <source>Some do not count</source>
        <translation>Manche zählen nicht</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>Platten</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Stellungen</translation>
    </message>
    <message>
        <source>Click each one that may end with any value, and again to make it count.</source>
        <translation>Klicke alle an, die mit jedem Wert enden dürfen, und noch einmal, damit sie zählen.</translation>
    </message>
    <message>
        <source>Click where the mark of each ring is in your game. The outer ring is 1.</source>
        <translation>Klicke dorthin, wo die Marke jedes Rings in deinem Spiel steht. Der äußere Ring ist 1.</translation>
    </message>
    <message>
        <source>Click where each plate is in your game.</source>
        <translation>Klicke dorthin, wo jede Platte in deinem Spiel steht.</translation>
    </message>
    <message>
        <source>Click each one until it matches your game.</source>
        <translation>Klicke jedes an, bis es zu deinem Spiel passt.</translation>
    </message>
    <message>
        <source>Follow this board</source>
        <translation>Diesem Brett folgen</translation>
    </message>
    <message>
        <source>Is this the board of your game? If not, drag a box around that.</source>
        <translation>Ist das das Brett deines Spiels? Wenn nicht, zieh einen Rahmen darum.</translation>
    </message>
    <message>
        <source>Then choose which colour wins.</source>
        <translation>Wähle dann, welche Farbe gewinnt.</translation>
    </message>
    <message>
        <source>No game was found on the screen. Bring it into sight and choose Solver → Follow My Game again, or drag a box around its board.</source>
        <translation>Auf dem Bildschirm wurde kein Spiel gefunden. Hole es ins Bild und wähle noch einmal Löser → Meinem Spiel folgen, oder ziehe einen Rahmen um sein Brett.</translation>
    </message>
</context>
<context>
    <name>lightsout::CellWords</name>
    <message>
        <source>hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>marked for %1</source>
        <translation>markiert: %1</translation>
    </message>
    <message>
        <source>goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>pencil mark</source>
        <translation>Merkzeichen</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>umrahmt</translation>
    </message>
    <message>
        <source>dashed frame</source>
        <translation>gestrichelt umrahmt</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>Schritt %L1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message numerus="yes">
        <source>changes %Ln light(s)</source>
        <translation>
            <numerusform>ändert %Ln Licht</numerusform>
            <numerusform>ändert %Ln Lichter</numerusform>
        </translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>ändert %1</translation>
    </message>
    <message>
        <source>lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>changes nothing</source>
        <translation>ändert nichts</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>wiederholt</translation>
    </message>
    <message>
        <source>hint: turn back</source>
        <translation>Tipp: zurückdrehen</translation>
    </message>
    <message>
        <source>marked for %1 back</source>
        <translation>markiert für %1 zurück</translation>
    </message>
    <message>
        <source>does not count</source>
        <translation>zählt nicht</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>pencil mark for %1</source>
        <translation>Merkzeichen für %1</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>durchgestrichen</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>gedrückt</translation>
    </message>
    <message>
        <source>dashed ring</source>
        <translation>gestrichelter Ring</translation>
    </message>
</context>
<context>
    <name>lightsout::Chart</name>
    <message>
        <source>No cycles yet</source>
        <translation>Noch keine Zyklen</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseLesson</name>
    <message>
        <source>The tutor marks each press on your board and says why. That counts as help.</source>
        <translation>Der Tutor markiert jeden Tastendruck auf deinem Brett und erklärt ihn. Das zählt als Hilfe.</translation>
    </message>
    <message>
        <source>Start the tutor</source>
        <translation>Tutor starten</translation>
    </message>
    <message>
        <source>Make this press</source>
        <translation>Diese Taste drücken</translation>
    </message>
    <message>
        <source>Why is it impossible?</source>
        <translation>Warum ist es unlösbar?</translation>
    </message>
    <message>
        <source>The chase</source>
        <translation>Die Jagd</translation>
    </message>
    <message>
        <source>Without repeats</source>
        <translation>Bereinigt</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzeste</translation>
    </message>
    <message>
        <source>1 Chase</source>
        <translation>1 Jagen</translation>
    </message>
    <message>
        <source>2 Look it up</source>
        <translation>2 Nachschlagen</translation>
    </message>
    <message>
        <source>3 Chase again</source>
        <translation>3 Wieder jagen</translation>
    </message>
    <message>
        <source>That was another button, but no harm is done: the method goes on from any board.</source>
        <translation>Das war eine andere Taste, aber das schadet nicht: Die Methode geht von jedem Brett aus weiter.</translation>
    </message>
    <message>
        <source>At this size the table is empty: one chase clears every board that can be solved.</source>
        <translation>Bei dieser Größe ist die Tabelle leer: Eine einzige Jagd löst jedes lösbare Brett.</translation>
    </message>
    <message>
        <source>Where rules name the same button, their presses add up and may cancel.</source>
        <translation>Nennen mehrere Regeln dieselbe Taste, addieren sich ihre Tastendrücke und können sich aufheben.</translation>
    </message>
    <message>
        <source>A whole table would be too large for this board. At the last row you get a rule for each light instead.</source>
        <translation>Eine ganze Tabelle wäre für dieses Brett zu groß. In der letzten Zeile bekommst du stattdessen für jedes Licht eine Regel.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>Beste bisher</translation>
    </message>
    <message>
        <source>Press my marks</source>
        <translation>Merkzeichen drücken</translation>
    </message>
    <message>
        <source>Mark this press</source>
        <translation>Diesen Druck markieren</translation>
    </message>
    <message>
        <source>Repeats are limited here, so the chase is in pencil, where they cancel.</source>
        <translation>Wiederholungen sind hier begrenzt. Darum läuft die Jagd mit Bleistift, wo sie sich aufheben.</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseNotesView</name>
    <message>
        <source>Your chase table</source>
        <translation>Deine Jagdtabelle</translation>
    </message>
    <message>
        <source>When you clear a last row, what you pressed in the top row is noted here.</source>
        <translation>Wenn du eine letzte Zeile löschst, wird hier notiert, was du in der obersten gedrückt hast.</translation>
    </message>
    <message>
        <source>That needs a button which is locked here. Does your table have this row&apos;s mirror image?</source>
        <translation>Dafür braucht es eine Taste, die hier gesperrt ist. Steht das Spiegelbild dieser Zeile in deiner Tabelle?</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseTableView</name>
    <message>
        <source>Chase table</source>
        <translation>Jagdtabelle</translation>
    </message>
    <message>
        <source>If the last row is</source>
        <translation>Letzte Zeile</translation>
    </message>
    <message>
        <source>If these are wrong in the last row</source>
        <translation>Falsch in der letzten Zeile</translation>
    </message>
    <message>
        <source>Press in the top row</source>
        <translation>Oben drücken</translation>
    </message>
    <message>
        <source>Column %L1</source>
        <translation>Spalte %L1</translation>
    </message>
    <message>
        <source>Nothing: the others see to it</source>
        <translation>Nichts: Das tun die anderen</translation>
    </message>
    <message>
        <source>Added up</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>For the light in</source>
        <translation>Für das Licht in</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>Noch unbekannt</translation>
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
        <translation>Die Schritte der Lösung</translation>
    </message>
</context>
<context>
    <name>lightsout::Colours</name>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>türkis</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>dark %1</source>
        <translation>dunkel%1</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>hell%1</translation>
    </message>
</context>
<context>
    <name>lightsout::ComparisonChart</name>
    <message>
        <source>Cycles to solve</source>
        <translation>Zyklen bis zur Lösung</translation>
    </message>
    <message>
        <source>A line reaches from the fastest run to the slowest. Its box holds the middle half, and is split at the median.</source>
        <translation>Eine Linie reicht vom schnellsten zum langsamsten Lauf. Ihr Kasten umfasst die mittlere Hälfte und ist am Median geteilt.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>Median %1</translation>
    </message>
    <message>
        <source>median over %1</source>
        <translation>Median über %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gave up</source>
        <translation>
            <numerusform>%Ln gab auf</numerusform>
            <numerusform>%Ln gaben auf</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::ContradictionView</name>
    <message>
        <source>If both are right, no rule of ours fits your game. In ours, a button always changes the same lights.</source>
        <translation>Wenn beide stimmen, passt keine unserer Regeln zu deinem Spiel. Bei uns ändert eine Taste immer dieselben Lichter.</translation>
    </message>
    <message>
        <source>%1 was seen to do two different things. Which is right?</source>
        <translation>%1 hat zweimal Verschiedenes getan. Was stimmt?</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Das erste</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>Das zweite</translation>
    </message>
    <message>
        <source>It changed %1.</source>
        <translation>Geändert: %1.</translation>
    </message>
</context>
<context>
    <name>lightsout::CornerHandle</name>
    <message>
        <source>Drag this corner, or move it with the arrow keys. Shift makes larger steps.</source>
        <translation>Ziehe diese Ecke, oder verschiebe sie mit den Pfeiltasten. Mit Umschalt sind die Schritte größer.</translation>
    </message>
</context>
<context>
    <name>lightsout::CubeTiling</name>
    <message>
        <source>left face</source>
        <translation>linke Fläche</translation>
    </message>
    <message>
        <source>front face</source>
        <translation>vordere Fläche</translation>
    </message>
    <message>
        <source>right face</source>
        <translation>rechte Fläche</translation>
    </message>
    <message>
        <source>back face</source>
        <translation>hintere Fläche</translation>
    </message>
    <message>
        <source>top face</source>
        <translation>obere Fläche</translation>
    </message>
    <message>
        <source>bottom face</source>
        <translation>untere Fläche</translation>
    </message>
</context>
<context>
    <name>lightsout::DailyCard</name>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>Rätsel des Tages</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Spielen</translation>
    </message>
    <message numerus="yes">
        <source>Solved. Your streak is %Ln day(s).</source>
        <translation>
            <numerusform>Gelöst. Deine Serie: %Ln Tag.</numerusform>
            <numerusform>Gelöst. Deine Serie: %Ln Tage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep up your streak of %Ln day(s).</source>
        <translation>
            <numerusform>Setz deine Serie von %Ln Tag fort.</numerusform>
            <numerusform>Setz deine Serie von %Ln Tagen fort.</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for everyone. Start a streak.</source>
        <translation>Für alle gleich. Starte eine Serie.</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Another shape each day of the week.</source>
        <translation>An jedem Wochentag eine andere Form.</translation>
    </message>
    <message>
        <source>The same for everyone.</source>
        <translation>Für alle dasselbe.</translation>
    </message>
    <message>
        <source>Every press can be worked out.</source>
        <translation>Jeder Druck lässt sich herleiten.</translation>
    </message>
</context>
<context>
    <name>lightsout::DialChoices</name>
    <message>
        <source>One way</source>
        <translation>Eine Richtung</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>Beide Richtungen</translation>
    </message>
    <message>
        <source>Goes round</source>
        <translation>Beginnt von vorn</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>A plate can be pushed</source>
        <translation>Eine Platte lässt sich schieben</translation>
    </message>
    <message>
        <source>They can be turned</source>
        <translation>Sie lassen sich drehen</translation>
    </message>
    <message>
        <source>At the end, a plate</source>
        <translation>Eine Platte am Ende</translation>
    </message>
    <message>
        <source>After its last state, a light</source>
        <translation>Ein Licht am Ende</translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message>
        <source>These steps end in a solution, so they count as help.</source>
        <translation>Diese Schritte enden mit einer Lösung und zählen deshalb als Hilfe.</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>Keep it marked while I play</source>
        <translation>Beim Spielen markiert lassen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message numerus="yes">
        <source>This board has %Ln equation(s). The solver copes with that, but there is room to draw only %L1.</source>
        <translation>
            <numerusform>Dieses Brett hat %Ln Gleichung. Der Löser schafft das, aber zeichnen lassen sich nur %L1.</numerusform>
            <numerusform>Dieses Brett hat %Ln Gleichungen. Der Löser schafft das, aber zeichnen lassen sich nur %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>The plan is to add lines to one another until each has just one button left in it. Sums are modulo %L1, so %L2 + 1 = 0, and that is how a button drops out of a line.</source>
        <translation>Der Plan: Zeilen zueinander addieren, bis in jeder nur noch eine Taste steht. Gerechnet wird modulo %L1, also ist %L2&#xa0;+&#xa0;1&#xa0;=&#xa0;0, und so fällt eine Taste aus einer Zeile heraus.</translation>
    </message>
    <message>
        <source>Next is the ringed button, at %1. One line keeps it, and is called its pivot: that of the framed light, at %2. The pivot takes the next place from the top.</source>
        <translation>Als Nächstes kommt die Taste mit dem Ring, in %1. Eine Zeile behält sie und heißt ihre Pivotzeile: die des umrahmten Lichts in %2. Sie rückt auf den nächsten Platz von oben.</translation>
    </message>
    <message>
        <source>Multiplying it by %L1 makes its entry 1.</source>
        <translation>Mit %L1 multipliziert, wird ihr Eintrag zu 1.</translation>
    </message>
    <message>
        <source>The pivot&apos;s line is added to the dashed line, that of the light at %1.</source>
        <translation>Die Pivotzeile wird zur gestrichelten Zeile addiert, der des Lichts in %1.</translation>
    </message>
    <message numerus="yes">
        <source>The pivot&apos;s line is added %Ln time(s) to the dashed line, that of the light at %1.</source>
        <translation>
            <numerusform>Die Pivotzeile wird %Ln-mal zur gestrichelten Zeile addiert, der des Lichts in %1.</numerusform>
            <numerusform>Die Pivotzeile wird %Ln-mal zur gestrichelten Zeile addiert, der des Lichts in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cancels the ringed button there. A sum of true equations is still true.</source>
        <translation>Damit fällt dort die Taste mit dem Ring weg. Eine Summe wahrer Gleichungen bleibt wahr.</translation>
    </message>
    <message>
        <source>No line that is left can be the pivot for the button at %1. Nothing forces a choice, so it stays unpressed. Such free choices are why a puzzle can have several solutions.</source>
        <translation>Keine übrige Zeile kann Pivotzeile für die Taste in %1 sein. Nichts erzwingt eine Wahl, also bleibt sie ungedrückt. Wegen solcher freien Wahlen kann ein Rätsel mehrere Lösungen haben.</translation>
    </message>
    <message>
        <source>Solved. Each line is now named after its button, and says how often to press it: %1 in all, ringed on the board.</source>
        <translation>Gelöst. Jede Zeile heißt jetzt nach ihrer Taste und sagt, wie oft sie zu drücken ist: zusammen %1, auf dem Brett mit Ringen markiert.</translation>
    </message>
    <message>
        <source>The dashed line has no buttons left, yet it asks for a change. It says that 0 = %L1, so the board is impossible.</source>
        <translation>In der gestrichelten Zeile steht keine Taste mehr, doch sie verlangt eine Änderung. Sie besagt 0 = %L1, also ist das Brett unlösbar.</translation>
    </message>
    <message>
        <source>Plain elimination ends here. The dashed line would have to be divided by a number that shares a factor with %L1, which cannot be done modulo %L1. The exact solver has a finer method for that.</source>
        <translation>Hier endet die einfache Elimination. Die gestrichelte Zeile müsste durch eine Zahl geteilt werden, die mit %L1 einen Teiler gemeinsam hat, und das geht modulo %L1 nicht. Der exakte Löser hat dafür eine feinere Methode.</translation>
    </message>
    <message numerus="yes">
        <source>This board has %Ln button(s). The solver copes with that, but there is room to draw only %L1.</source>
        <translation>
            <numerusform>Dieses Brett hat %Ln Taste. Der Löser schafft das, aber zum Zeichnen ist nur für %L1 Platz.</numerusform>
            <numerusform>Dieses Brett hat %Ln Tasten. Der Löser schafft das, aber zum Zeichnen ist nur für %L1 Platz.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each state that the lights could share has its own equations. These are for one of them.</source>
        <translation>Jeder Zustand, den alle Lichter teilen könnten, hat eigene Gleichungen. Diese gelten für einen davon.</translation>
    </message>
    <message>
        <source>The equations say which buttons to press an odd number of times. They know nothing of the order that these rules ask for.</source>
        <translation>Die Gleichungen sagen, welche Tasten ungerade oft zu drücken sind. Von der Reihenfolge, die diese Regeln verlangen, wissen sie nichts.</translation>
    </message>
    <message>
        <source>Show every addition</source>
        <translation>Jede Addition zeigen</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>As &amp;LaTeX</source>
        <translation>Als &amp;LaTeX</translation>
    </message>
    <message>
        <source>As a &amp;Table for a Spreadsheet</source>
        <translation>Als &amp;Tabelle</translation>
    </message>
    <message>
        <source>As Lists for &amp;Python or Sage</source>
        <translation>Als Listen für &amp;Python oder Sage</translation>
    </message>
    <message>
        <source>Copy the matrix A</source>
        <translation>Matrix A kopieren</translation>
    </message>
    <message>
        <source>Next is the ringed button, at %1. The framed line, that of the light at %2, keeps it and is called its pivot.</source>
        <translation>Als Nächstes kommt die umringte Taste bei %1. Die umrahmte Zeile, die des Lichts bei %2, behält sie und heißt ihr Pivot.</translation>
    </message>
    <message>
        <source>No other line has that button.</source>
        <translation>Keine andere Zeile enthält diese Taste.</translation>
    </message>
    <message>
        <source>Adding the pivot to each dashed line cancels the button there.</source>
        <translation>Addiert man das Pivot zu jeder gestrichelten Zeile, fällt die Taste dort weg.</translation>
    </message>
</context>
<context>
    <name>lightsout::Errors</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lesen nicht möglich: %1.</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>Schreiben nicht möglich: %1.</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Its folder cannot be written to. It may be read-only, or the disk full.</source>
        <translation>In den Ordner kann nicht geschrieben werden. Vielleicht ist er schreibgeschützt oder der Datenträger voll.</translation>
    </message>
    <message>
        <source>Another copy of Lights Out is keeping it locked.</source>
        <translation>Ein anderes laufendes Lights Out hält die Datei gesperrt.</translation>
    </message>
    <message>
        <source>No %1 puzzle has par %L2. On that board, par is at least 1 and at most %L3.</source>
        <translation>Kein Rätsel der Größe %1 hat Par %L2. Auf diesem Brett ist das Par mindestens 1 und höchstens %L3.</translation>
    </message>
    <message>
        <source>A search found no %1 puzzle of par %L2. Such puzzles are rare, if there are any: try a lower par.</source>
        <translation>Die Suche fand kein Rätsel der Größe %1 mit Par %L2. Solche Rätsel sind selten, falls es sie gibt: Versuch es mit einem kleineren Par.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %L1 MB.</source>
        <translation>Die Daten überschreiten die Grenze von %L1 MB.</translation>
    </message>
    <message>
        <source>It is empty: there is no board in it.</source>
        <translation>Der Inhalt ist leer: Es steht kein Brett darin.</translation>
    </message>
    <message>
        <source>There are only words here, and no rows of lights such as 0 and 1.</source>
        <translation>Hier stehen nur Wörter und keine Zeilen mit Lichtern wie 0 und 1.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %L1 a side.</source>
        <translation>Das Brett überschreitet die Grenze von %L1 pro Seite.</translation>
    </message>
    <message>
        <source>It has more moves than the limit of %L1.</source>
        <translation>Es sind mehr Züge als die Grenze von %L1.</translation>
    </message>
    <message>
        <source>The brackets are too deeply nested for a board.</source>
        <translation>Die Klammern sind für ein Brett zu tief verschachtelt.</translation>
    </message>
    <message>
        <source>What opens here is never closed. The text may have been cut short.</source>
        <translation>Was hier geöffnet wird, wird nie geschlossen. Vielleicht ist der Text abgeschnitten.</translation>
    </message>
    <message>
        <source>This row has no lights in it.</source>
        <translation>Diese Zeile enthält keine Lichter.</translation>
    </message>
    <message>
        <source>%1 is not a light. Write a board with 0 and 1, or with two symbols such as X and a full stop.</source>
        <translation>%1 ist kein Licht. Schreib ein Brett mit 0 und 1 oder mit zwei Zeichen wie X und einem Punkt.</translation>
    </message>
    <message>
        <source>“%1” does not belong in a board that is written with “%2”. It may be a typo.</source>
        <translation>„%1“ gehört nicht in ein Brett, das mit „%2“ geschrieben ist. Vielleicht ist es ein Tippfehler.</translation>
    </message>
    <message>
        <source>This reads as the size %1, but the rows below it make %2.</source>
        <translation>Das liest sich als Größe %1, aber die Zeilen darunter ergeben %2.</translation>
    </message>
    <message>
        <source>A light cannot be %L1 where there are %L2 states.</source>
        <translation>Bei %L2 Zuständen kann ein Licht nicht %L1 sein.</translation>
    </message>
    <message>
        <source>“%1” was named as the symbol that is on, but is not one of this board&apos;s two.</source>
        <translation>„%1“ wurde als Zeichen für „an“ genannt, ist aber keines der beiden Zeichen dieses Bretts.</translation>
    </message>
    <message>
        <source>It has rules of its own, and they are not the ones that were asked for.</source>
        <translation>Die Datei hat eigene Regeln, und es sind nicht die verlangten.</translation>
    </message>
    <message>
        <source>The PBM picture is damaged: it is cut short, or does not match the size in its header.</source>
        <translation>Das PBM-Bild ist beschädigt: Es ist abgeschnitten oder passt nicht zur Größe in seinem Kopf.</translation>
    </message>
    <message>
        <source>This is one of Flip&apos;s random seeds, which only Flip can turn into a board. In Flip, use Game → Specific and copy the game ID from there.</source>
        <translation>Das ist ein Zufallsstartwert von Flip, aus dem nur Flip ein Brett machen kann. Öffne in Flip Game → Specific und kopiere dort die Spiel-ID.</translation>
    </message>
    <message>
        <source>It was saved by another of Simon Tatham&apos;s puzzles, not by Flip.</source>
        <translation>Das wurde von einem anderen Rätsel von Simon Tatham gespeichert, nicht von Flip.</translation>
    </message>
    <message>
        <source>The JSON holds more values than the limit of %L1.</source>
        <translation>Das JSON enthält mehr Werte als die Grenze von %L1.</translation>
    </message>
    <message>
        <source>%1 can hold only two states and no holes, so it would get this board wrong.</source>
        <translation>%1 kennt nur zwei Zustände und keine Löcher und würde dieses Brett daher verfälschen.</translation>
    </message>
    <message>
        <source>As text, this board would be larger than the limit of %L1 MB. Write it as PBM.</source>
        <translation>Als Text würde dieses Brett die Grenze von %L1 MB überschreiten. Schreib es als PBM.</translation>
    </message>
    <message>
        <source>A game ID for Flip is written for at most %L1 lights.</source>
        <translation>Eine Spiel-ID für Flip wird für höchstens %L1 Lichter geschrieben.</translation>
    </message>
    <message>
        <source>The digits come in groups. Put a space between all the lights of a row or between none, and start a new line for each row.</source>
        <translation>Die Ziffern stehen in Gruppen. Setz zwischen alle Lichter einer Zeile ein Leerzeichen oder zwischen keine, und beginne für jede Brettzeile eine neue Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln light(s), but should have %L1 like the rest.</source>
        <translation>
            <numerusform>Diese Zeile hat %Ln Licht, sollte aber wie die übrigen %L1 haben.</numerusform>
            <numerusform>Diese Zeile hat %Ln Lichter, sollte aber wie die übrigen %L1 haben.</numerusform>
        </translation>
    </message>
    <message>
        <source>There seems to be more than one board, or else a row of another length.</source>
        <translation>Das scheint mehr als ein Brett zu sein, oder eine Zeile hat eine andere Länge.</translation>
    </message>
    <message>
        <source>The board is %1, but it should be %2.</source>
        <translation>Das Brett ist %1 groß, sollte aber %2 groß sein.</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %L1 lights.</source>
        <translation>Das Brett überschreitet die Grenze von %L1 Lichtern.</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1).</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten (%1).</translation>
    </message>
    <message>
        <source>It is JSON, but not a saved game of Lights Out, and it has no “board”.</source>
        <translation>Das ist JSON, aber kein Spielstand von Lights Out, und es enthält kein „board“.</translation>
    </message>
    <message>
        <source>It was written by a newer Lights Out, in format version %1. This one reads up to version %2.</source>
        <translation>Das hat ein neueres Lights Out geschrieben, in Formatversion %1. Dieses hier liest bis Version %2.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing.</source>
        <translation>Die Datei ist beschädigt: „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” has a value that it cannot have.</source>
        <translation>Die Datei ist beschädigt: „%1“ hat einen unzulässigen Wert.</translation>
    </message>
    <message numerus="yes">
        <source>The file is damaged: row %L1 of “%2” should be %Ln digit(s) that suit the rules.</source>
        <translation>
            <numerusform>Die Datei ist beschädigt: Zeile %L1 von „%2“ sollte aus %Ln Ziffer bestehen, die zu den Regeln passt.</numerusform>
            <numerusform>Die Datei ist beschädigt: Zeile %L1 von „%2“ sollte aus %Ln Ziffern bestehen, die zu den Regeln passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is damaged: move %L1 is not a button on this board.</source>
        <translation>Die Datei ist beschädigt: Zug %L1 ist keine Taste dieses Bretts.</translation>
    </message>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>In Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>In Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” is a spreadsheet&apos;s error value, not a light. Correct that cell.</source>
        <translation>„%1“ ist ein Fehlerwert der Tabellenkalkulation, kein Licht. Korrigiere diese Zelle.</translation>
    </message>
    <message>
        <source>The game from Flip is damaged or cut short, in its %1.</source>
        <translation>Das Spiel aus Flip ist beschädigt oder abgeschnitten, und zwar in %1.</translation>
    </message>
    <message>
        <source>The share code has a typo, or a part of it is missing.</source>
        <translation>Der Rätselcode enthält einen Tippfehler, oder ein Teil fehlt.</translation>
    </message>
    <message>
        <source>It has more lines than the limit of %L1.</source>
        <translation>Es sind mehr Zeilen als die Grenze von %L1.</translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation>Die Kennung „%1“ wird zweimal verwendet.</translation>
    </message>
    <message>
        <source>There is no light “%1” to lock.</source>
        <translation>Es gibt kein Licht „%1“ zum Sperren.</translation>
    </message>
    <message>
        <source>A network needs its edges, and one row of values.</source>
        <translation>Ein Netzwerk braucht seine Kanten und eine Zeile mit Werten.</translation>
    </message>
    <message>
        <source>Levers need lamps, and a wiring that says what each lever changes.</source>
        <translation>Hebel brauchen Lampen und eine Verdrahtung, die sagt, was jeder Hebel ändert.</translation>
    </message>
    <message>
        <source>The levers must follow each other without a gap.</source>
        <translation>Die Hebel müssen lückenlos aufeinander folgen.</translation>
    </message>
    <message>
        <source>Only a grid can have a pattern, or edges that join.</source>
        <translation>Nur ein Gitter kann ein Muster oder verbundene Ränder haben.</translation>
    </message>
    <message>
        <source>Each light and each button needs one name.</source>
        <translation>Jedes Licht und jede Taste braucht genau einen Namen.</translation>
    </message>
    <message>
        <source>Each state needs one name.</source>
        <translation>Jeder Zustand braucht genau einen Namen.</translation>
    </message>
    <message>
        <source>The network has more nodes than the limit of %L1.</source>
        <translation>Das Netzwerk hat mehr Knoten als die Grenze von %L1.</translation>
    </message>
    <message>
        <source>There are more buttons than the limit of %L1.</source>
        <translation>Es gibt mehr Tasten als die Grenze von %L1.</translation>
    </message>
    <message>
        <source>A name has from 1 to %L1 characters of readable text, and no quotation mark.</source>
        <translation>Ein Name hat 1 bis %L1 Zeichen lesbaren Text und kein Anführungszeichen.</translation>
    </message>
    <message>
        <source>The name “%1” is given twice.</source>
        <translation>Der Name „%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The name of a state is one word, one number or one symbol.</source>
        <translation>Der Name eines Zustands ist ein Wort, eine Zahl oder ein Symbol.</translation>
    </message>
    <message>
        <source>There is no light to lock at %1.</source>
        <translation>Bei %1 ist kein Licht zum Sperren.</translation>
    </message>
    <message>
        <source>Lit-only and alternating presses need buttons that are lights, and levers have no light of their own.</source>
        <translation>„Nur leuchtende“ und „abwechselnd“ brauchen Tasten, die Lichter sind, und Hebel haben kein eigenes Licht.</translation>
    </message>
    <message>
        <source>Lit-only and alternating presses need two states.</source>
        <translation>„Nur leuchtende“ und „abwechselnd“ brauchen zwei Zustände.</translation>
    </message>
    <message>
        <source>The board has no lights.</source>
        <translation>Das Brett hat keine Lichter.</translation>
    </message>
    <message>
        <source>Only a light that is also a button can be locked, not a lever or a lamp.</source>
        <translation>Sperren lässt sich nur ein Licht, das auch eine Taste ist, kein Hebel und keine Lampe.</translation>
    </message>
    <message>
        <source>%1 can hold only a grid on which any light can be pressed at any time, so it would get this puzzle wrong.</source>
        <translation>%1 fasst nur ein Gitter, auf dem sich jedes Licht jederzeit drücken lässt, und gäbe dieses Rätsel falsch wieder.</translation>
    </message>
    <message>
        <source>In the field “%1”: %2</source>
        <translation>Im Feld „%1“: %2</translation>
    </message>
    <message>
        <source>The light “%1” has no value.</source>
        <translation>Das Licht „%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>A light has one value, from the first state to the last.</source>
        <translation>Ein Licht hat einen Wert, vom ersten bis zum letzten Zustand.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>The puzzle has no start. Add a line such as “start: 1 0 1”.</source>
        <translation>Das Rätsel hat keinen Anfang. Füg eine Zeile wie „start: 1 0 1“ hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>The start has %Ln value(s), but there are %L1 lights.</source>
        <translation>
            <numerusform>Der Anfang hat %Ln Wert, aber es gibt %L1 Lichter.</numerusform>
            <numerusform>Der Anfang hat %Ln Werte, aber es gibt %L1 Lichter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either edges or a line for each button, not both.</source>
        <translation>Gib entweder Kanten oder eine Zeile je Taste an, nicht beides.</translation>
    </message>
    <message>
        <source>A puzzle with its own wiring cannot have a pattern too.</source>
        <translation>Ein Rätsel mit eigener Verdrahtung kann nicht auch ein Muster haben.</translation>
    </message>
    <message>
        <source>The start and the buttons do not make this shape.</source>
        <translation>Der Anfang und die Tasten ergeben nicht diese Form.</translation>
    </message>
    <message>
        <source>The goal is missing. It can be off, on, same, or values as for the start.</source>
        <translation>Das Ziel fehlt. Möglich sind off, on, same oder Werte wie beim Anfang.</translation>
    </message>
    <message numerus="yes">
        <source>The goal does not have the lights of the start. It has %Ln value(s), for %L1 lights.</source>
        <translation>
            <numerusform>Das Ziel hat nicht die Lichter des Anfangs. Es hat %Ln Wert für %L1 Lichter.</numerusform>
            <numerusform>Das Ziel hat nicht die Lichter des Anfangs. Es hat %Ln Werte für %L1 Lichter.</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is directed. Only an undirected one is a network; for others, write each button as “A: A B”.</source>
        <translation>Dieser Graph ist gerichtet. Nur ein ungerichteter ist ein Netzwerk; schreib sonst jede Taste als „A: A B“.</translation>
    </message>
    <message>
        <source>This part of the graph was not understood. Write each edge as “a -- b”.</source>
        <translation>Dieser Teil des Graphen wurde nicht verstanden. Schreib jede Kante als „a -- b“.</translation>
    </message>
    <message>
        <source>Write such a puzzle as “[.##.] (3) (1,3) (2)”: the goal, and then the lights of each button.</source>
        <translation>Schreib so ein Rätsel als „[.##.] (3) (1,3) (2)“: das Ziel und dann die Lichter jeder Taste.</translation>
    </message>
    <message>
        <source>“%1” takes one of: %2.</source>
        <translation>„%1“ nimmt eines von: %2.</translation>
    </message>
    <message>
        <source>There can be from 2 to %L1 states. Give their number, or a different word for each.</source>
        <translation>Möglich sind 2 bis %L1 Zustände. Gib ihre Zahl an oder für jeden ein anderes Wort.</translation>
    </message>
    <message>
        <source>“%1” is not one of the states, which are %2.</source>
        <translation>„%1“ ist keiner der Zustände; diese sind %2.</translation>
    </message>
    <message>
        <source>Write each edge as two names with a hyphen between them, as in “edges: A-B A-C”.</source>
        <translation>Schreib jede Kante als zwei Namen mit einem Bindestrich dazwischen, wie in „edges: A-B A-C“.</translation>
    </message>
    <message>
        <source>After “adds” comes one whole number for each light, as in “A adds (1, 0, -1)”.</source>
        <translation>Nach „adds“ kommt eine ganze Zahl je Licht, wie in „A adds (1, 0, -1)“.</translation>
    </message>
    <message numerus="yes">
        <source>This button has %Ln amount(s), but needs one for each of the %L1 lights.</source>
        <translation>
            <numerusform>Diese Taste hat %Ln Betrag, braucht aber einen für jedes der %L1 Lichter.</numerusform>
            <numerusform>Diese Taste hat %Ln Beträge, braucht aber einen für jedes der %L1 Lichter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The light “%1” is listed twice. For two steps, write “%1+2”.</source>
        <translation>Das Licht „%1“ steht zweimal da. Für zwei Schritte schreib „%1+2“.</translation>
    </message>
    <message>
        <source>There is no light “%1”. The lights are %2.</source>
        <translation>Es gibt kein Licht „%1“. Die Lichter sind %2.</translation>
    </message>
    <message>
        <source>These words are not values. If they are the states, name those in the order of a press, as in “states: north east south west”.</source>
        <translation>Diese Wörter sind keine Werte. Sind es die Zustände, nenn diese in der Reihenfolge eines Tastendrucks, wie in „states: north east south west“.</translation>
    </message>
    <message>
        <source>If they count from 1, give the states as %1.</source>
        <translation>Zählen sie ab 1, gib die Zustände als %1 an.</translation>
    </message>
    <message>
        <source>“%1” could be several lights, or a light and an amount. Put commas between lights, and a space before an amount.</source>
        <translation>„%1“ könnten mehrere Lichter sein oder ein Licht und ein Betrag. Setz Kommas zwischen Lichter und ein Leerzeichen vor einen Betrag.</translation>
    </message>
    <message>
        <source>Write a button as “A: 1, 3”, with amounts as “A: 1 +2, 3 -1”, or as “A adds (2, 0, -1)”.</source>
        <translation>Schreib eine Taste als „A: 1, 3“, mit Beträgen als „A: 1 +2, 3 -1“ oder als „A adds (2, 0, -1)“.</translation>
    </message>
    <message>
        <source>A search found no puzzle under these rules. It seems that no press leads from another board to the goal.</source>
        <translation>Eine Suche fand unter diesen Regeln kein Rätsel. Offenbar führt kein Tastendruck von einem anderen Brett zum Ziel.</translation>
    </message>
    <message>
        <source>The picture has %L1 × %L2 pixels, which is more than the limit of %L3 megapixels. Crop it to the board.</source>
        <translation>Das Bild hat %L1 × %L2 Pixel, mehr als die Grenze von %L3 Megapixeln. Schneide es auf das Brett zu.</translation>
    </message>
    <message>
        <source>The picture has only %L1 × %L2 pixels, which is too small to show a board.</source>
        <translation>Das Bild hat nur %L1 × %L2 Pixel und ist damit zu klein für ein Brett.</translation>
    </message>
    <message>
        <source>It is a %1 picture, and Qt&apos;s plugin for those is not installed. Save it as PNG.</source>
        <translation>Es ist ein %1-Bild, und das Qt-Plugin dafür ist nicht installiert. Speichere es als PNG.</translation>
    </message>
    <message>
        <source>The %1 picture is cut short or damaged. Save or take it again.</source>
        <translation>Das %1-Bild ist abgeschnitten oder beschädigt. Speichere es noch einmal, oder nimm es neu auf.</translation>
    </message>
    <message>
        <source>The picture is blank: all of it has one colour.</source>
        <translation>Das Bild ist leer: Es hat überall dieselbe Farbe.</translation>
    </message>
    <message>
        <source>A picture cannot be written as “%1”. Use .png.</source>
        <translation>Ein Bild kann nicht als „%1“ geschrieben werden. Nimm .png.</translation>
    </message>
    <message>
        <source>Its “%1” has more than %L2 characters.</source>
        <translation>„%1“ hat darin mehr als %L2 Zeichen.</translation>
    </message>
    <message>
        <source>A pack may have up to %L1 levels.</source>
        <translation>Ein Paket darf bis zu %L1 Level haben.</translation>
    </message>
    <message>
        <source>Level %L1: %2</source>
        <translation>Level %L1: %2</translation>
    </message>
    <message>
        <source>It is a pack of levels, and not one puzzle. Open it in the game.</source>
        <translation>Es ist ein Levelpaket und kein einzelnes Rätsel. Öffne es im Spiel.</translation>
    </message>
    <message>
        <source>No %1 puzzle of par %L2 could be made in time, since proving a par is slow under these rules. Try a lower par.</source>
        <translation>Kein Rätsel von %1 mit Par %L2 ließ sich rechtzeitig erzeugen, da der Beweis eines Pars unter diesen Regeln langsam ist. Versuche ein niedrigeres Par.</translation>
    </message>
    <message>
        <source>As a description, it is larger than the limit of %L1 MB.</source>
        <translation>Als Beschreibung ist es größer als die Grenze von %L1 MB.</translation>
    </message>
    <message>
        <source>It is neither text in UTF-8 nor a PNG, JPEG, GIF, BMP, WebP or PBM picture. Save text with the encoding UTF-8.</source>
        <translation>Es ist weder Text in UTF-8 noch ein PNG-, JPEG-, GIF-, BMP-, WebP- oder PBM-Bild. Speichere Text in der Kodierung UTF-8.</translation>
    </message>
    <message>
        <source>The goal can be off, on, same, or values as for the board.</source>
        <translation>Das Ziel kann off, on, same oder Werte wie beim Brett sein.</translation>
    </message>
    <message>
        <source>The field “%1” is unknown here, and could change the puzzle. JSON takes “board”, “goal”, “states” and “wrap”; other rules need a description, with lines such as “pattern: square”.</source>
        <translation>Das Feld „%1“ ist hier unbekannt und könnte das Rätsel ändern. JSON kennt „board“, „goal“, „states“ und „wrap“; andere Regeln brauchen eine Beschreibung mit Zeilen wie „pattern: square“.</translation>
    </message>
    <message>
        <source>This is not valid UTF-8. Save the file again with the encoding UTF-8, which a spreadsheet calls “CSV UTF-8”.</source>
        <translation>Das ist kein gültiges UTF-8. Speichere die Datei noch einmal in der Kodierung UTF-8, die in Tabellenkalkulationen „CSV UTF-8“ heißt.</translation>
    </message>
    <message>
        <source>This line was not understood, and could change the puzzle. A share code gives all the rules and the goal itself.</source>
        <translation>Diese Zeile wurde nicht verstanden und könnte das Rätsel ändern. Ein Rätselcode enthält alle Regeln und das Ziel schon selbst.</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>„%1“ hat keinen Wert.</translation>
    </message>
    <message>
        <source>“self” has no effect here. It needs edges, or buttons that are lights.</source>
        <translation>„self“ hat hier keine Wirkung. Es braucht Kanten oder Tasten, die Lichter sind.</translation>
    </message>
    <message>
        <source>The picture cannot be decoded. It may be damaged, or larger than the limit of %L1 megapixels. Take it again, or save it as PNG.</source>
        <translation>Das Bild lässt sich nicht dekodieren. Es ist vielleicht beschädigt oder größer als die Grenze von %L1 Megapixeln. Nimm es neu auf, oder speichere es als PNG.</translation>
    </message>
    <message>
        <source>This line begins with a row of lights. Put its words on a line of their own, or take them away.</source>
        <translation>Diese Zeile beginnt mit einer Reihe von Lichtern. Setz ihre Wörter in eine eigene Zeile, oder entferne sie.</translation>
    </message>
    <message>
        <source>This line was not understood, and could change the puzzle. In its place, write a rule as “pattern: square” (all eight neighbours), “wrap: yes”, “states: 3” or “A toggles 1, 3”, and a goal as “goal: on”.</source>
        <translation>Diese Zeile wurde nicht verstanden und könnte das Rätsel ändern. Schreib an ihrer Stelle eine Regel als „pattern: square“ (alle acht Nachbarn), „wrap: yes“, „states: 3“ oder „A toggles 1, 3“ und ein Ziel als „goal: on“.</translation>
    </message>
    <message>
        <source>It is not a game that Lights Out has remembered.</source>
        <translation>Es ist kein Spiel, das Lights Out sich gemerkt hat.</translation>
    </message>
    <message>
        <source>It is too long for a table of buttons and lights.</source>
        <translation>Für eine Tabelle aus Tasten und Lichtern ist es zu lang.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>This row has %L1 cells, and the first has %L2.</source>
        <translation>Diese Zeile hat %L1 Felder, die erste %L2.</translation>
    </message>
    <message>
        <source>There is no table in it.</source>
        <translation>Es enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>The table has %L1 rows and %L2 columns. This board needs a row for each of its %L3 buttons, and a column for each of its %L4 lights.</source>
        <translation>Die Tabelle hat %L1 Zeilen und %L2 Spalten. Dieses Brett braucht eine Zeile für jede seiner %L3 Tasten und eine Spalte für jedes seiner %L4 Lichter.</translation>
    </message>
    <message>
        <source>An amount of %L1 always passes an end where there are %L2 states.</source>
        <translation>Ein Betrag von %L1 überschreitet bei %L2 Zuständen immer ein Ende.</translation>
    </message>
    <message>
        <source>There is no light at %1.</source>
        <translation>Bei %1 gibt es kein Licht.</translation>
    </message>
    <message>
        <source>No light counts for the goal, so there is nothing to solve. Give at least one a value in place of “?”.</source>
        <translation>Kein Licht zählt für das Ziel, also gibt es nichts zu lösen. Gib mindestens einem einen Wert statt „?“.</translation>
    </message>
    <message>
        <source>A button that sets a light has no way back, so it cannot turn both ways.</source>
        <translation>Eine Taste, die ein Licht setzt, hat keinen Rückweg und lässt sich daher nicht in beide Richtungen drehen.</translation>
    </message>
    <message>
        <source>“wrap” has no effect here: it joins the edges of a grid with a pattern. For values that do not go round from the last state to the first, write “ends: stop”.</source>
        <translation>„wrap“ hat hier keine Wirkung: Es verbindet die Ränder eines Gitters mit Muster. Für Werte, die nicht vom letzten Zustand zum ersten umlaufen, schreibe „ends: stop“.</translation>
    </message>
    <message>
        <source>This look needs one short row of lights.</source>
        <translation>Dieses Aussehen braucht eine einzige kurze Reihe von Lichtern.</translation>
    </message>
    <message>
        <source>A different number of states for each light is not supported.</source>
        <translation>Eine eigene Zahl von Zuständen für jedes Licht wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>A limit on presses is not supported. Without it you get the fewest that there are in all.</source>
        <translation>Eine Grenze für Drücke wird nicht unterstützt. Ohne sie erhältst du die insgesamt wenigsten.</translation>
    </message>
    <message>
        <source>Moves that swap or permute pieces are not supported. A press can only add to lights, or set them.</source>
        <translation>Züge, die Teile tauschen oder umordnen, werden nicht unterstützt. Ein Druck kann zu Lichtern nur addieren oder sie setzen.</translation>
    </message>
    <message>
        <source>After “=” comes the state that the light gets, as in “red: a=1 b=0”.</source>
        <translation>Nach „=“ kommt der Zustand, den das Licht erhält, wie in „red: a=1 b=0“.</translation>
    </message>
    <message>
        <source>Under these rules no press changes a light, so there is no puzzle.</source>
        <translation>Unter diesen Regeln ändert kein Druck ein Licht, also gibt es kein Rätsel.</translation>
    </message>
    <message>
        <source>No picture of the screen could be taken.</source>
        <translation>Vom Bildschirm ließ sich kein Bild machen.</translation>
    </message>
    <message>
        <source>--corners must lie on one screen.</source>
        <translation>--corners muss auf einem Bildschirm liegen.</translation>
    </message>
    <message>
        <source>--order: “%1” is neither a light of the board as read (%2), such as r1c1, nor one of its colours: %3.</source>
        <translation>--order: „%1“ ist weder ein Licht des gelesenen Bretts (%2), etwa r1c1, noch eine seiner Farben: %3.</translation>
    </message>
    <message>
        <source>--order: %1 and %2 look the same.</source>
        <translation>--order: %1 und %2 sehen gleich aus.</translation>
    </message>
    <message>
        <source>--order needs a light of each state, and the picture has %1 looks.</source>
        <translation>--order braucht ein Licht je Zustand, und das Bild hat %1 Aussehen.</translation>
    </message>
    <message>
        <source>A puzzle without guessing needs up to 400 lights that are buttons, presses in any order, and one goal.</source>
        <translation>Ein Rätsel ohne Raten braucht bis zu 400 Lichter, die Tasten sind, Drücke in beliebiger Reihenfolge und ein einziges Ziel.</translation>
    </message>
    <message>
        <source>No puzzle of this grade can be reasoned out on that board. Try another grade, or another size.</source>
        <translation>Auf diesem Brett lässt sich kein Rätsel dieser Stufe herleiten. Versuche eine andere Stufe oder Größe.</translation>
    </message>
    <message>
        <source>JSON cannot have comments. Remove this one.</source>
        <translation>JSON darf keine Kommentare enthalten. Entferne diesen.</translation>
    </message>
</context>
<context>
    <name>lightsout::ExchangeActions</name>
    <message>
        <source>Cop&amp;y the Board</source>
        <translation>&amp;Brett kopieren</translation>
    </message>
    <message>
        <source>Copy a S&amp;hare Code</source>
        <translation>Rätselcode &amp;kopieren</translation>
    </message>
    <message>
        <source>Export the &amp;Board…</source>
        <translation>Brett e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export the Solut&amp;ion…</source>
        <translation>Lösun&amp;g exportieren…</translation>
    </message>
    <message>
        <source>Copied the board as text.</source>
        <translation>Brett als Text kopiert.</translation>
    </message>
    <message>
        <source>Copied the puzzle&apos;s share code</source>
        <translation>Rätselcode kopiert</translation>
    </message>
    <message>
        <source>Copied a share code of this position, without the moves</source>
        <translation>Rätselcode dieser Stellung kopiert, ohne die Züge</translation>
    </message>
    <message>
        <source>Pas&amp;te a Screenshot, Board or Code</source>
        <translation>Bild, Brett &amp;oder Code einfügen</translation>
    </message>
</context>
<context>
    <name>lightsout::ExportDialog</name>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Export the Solution</source>
        <translation>Lösung exportieren</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>Brett exportieren</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>It holds only how often to press each button.</source>
        <translation>Enthält nur, wie oft jede Taste zu drücken ist.</translation>
    </message>
    <message>
        <source>A picture to look at. It cannot be opened as a puzzle.</source>
        <translation>Ein Bild zum Ansehen. Es lässt sich nicht als Rätsel öffnen.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>solution</source>
        <comment>file name</comment>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>board</source>
        <comment>file name</comment>
        <translation>Brett</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Exported “%1”</source>
        <translation>„%1“ exportiert</translation>
    </message>
</context>
<context>
    <name>lightsout::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Open a Puzzle</source>
        <translation>Rätsel öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>puzzle</source>
        <comment>file name</comment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>Spiel speichern</translation>
    </message>
    <message>
        <source>Saved games (*.lightsout)</source>
        <translation>Spielstände (*.lightsout)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program.</source>
        <translation>„%1“ wurde von einem anderen Fenster oder Programm geändert.</translation>
    </message>
    <message>
        <source>If you replace it, what it holds now is lost.</source>
        <translation>Wenn du die Datei ersetzt, geht ihr jetziger Inhalt verloren.</translation>
    </message>
    <message>
        <source>Choose &amp;another name…</source>
        <translation>&amp;Anderen Namen wählen…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>%1

Nothing on disk was changed, and the game is still here. Save As can put it somewhere else.</source>
        <translation>%1

Auf dem Datenträger wurde nichts verändert, und das Spiel ist noch da. Mit „Speichern unter“ kannst du es woanders ablegen.</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>„%1“ gespeichert</translation>
    </message>
    <message>
        <source>Puzzles and pictures (%1)</source>
        <translation>Rätsel und Bilder (%1)</translation>
    </message>
</context>
<context>
    <name>lightsout::FollowControl</name>
    <message>
        <source>This desktop does not let a program watch the screen.</source>
        <translation>Dieser Desktop lässt kein Programm den Bildschirm beobachten.</translation>
    </message>
    <message>
        <source>Following works under X11 and Windows. Here, copy a screenshot of your game and paste it, and paste another after each press that is asked for. That finds the rule too.</source>
        <translation>Das Folgen geht unter X11 und Windows. Kopiere hier ein Bildschirmfoto deines Spiels und füge es ein, und nach jedem verlangten Druck ein weiteres. So wird die Regel auch gefunden.</translation>
    </message>
    <message>
        <source>&amp;Paste a screenshot</source>
        <translation>Bildschirmfoto &amp;einfügen</translation>
    </message>
    <message>
        <source>Your game cannot be followed.</source>
        <translation>Deinem Spiel kann nicht gefolgt werden.</translation>
    </message>
</context>
<context>
    <name>lightsout::Formats</name>
    <message>
        <source>Text</source>
        <translation>Text</translation>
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
        <translation>PBM-Bild</translation>
    </message>
    <message>
        <source>Game ID for Flip</source>
        <translation>Spiel-ID für Flip</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>Rätselcode</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Description in words</source>
        <translation>Beschreibung in Worten</translation>
    </message>
</context>
<context>
    <name>lightsout::GameBoard</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>lightsout::GameHeader</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederh.</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Presses that bring a button back to where it started, and how many are allowed</source>
        <translation>Tastendrücke, die eine Taste in ihren Anfangszustand zurückbringen, und wie viele davon erlaubt sind</translation>
    </message>
    <message>
        <source>The fewest presses that solve this puzzle</source>
        <translation>Die wenigsten Züge, die dieses Rätsel lösen</translation>
    </message>
    <message>
        <source>This puzzle is impossible. Press W to see why.</source>
        <translation>Dieses Rätsel ist unlösbar. W zeigt, warum.</translation>
    </message>
    <message>
        <source>This puzzle is impossible.</source>
        <translation>Dieses Rätsel ist unlösbar.</translation>
    </message>
    <message>
        <source>Too many repeats to pass. Undo takes a repeat back.</source>
        <translation>Zu viele Wiederholungen zum Bestehen. „Rückgängig“ nimmt eine zurück.</translation>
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
        <translation>Zeig auf eine Taste, um zu sehen, was sie ändert.</translation>
    </message>
    <message>
        <source>A press switches the neighbours too.</source>
        <translation>Jedes schaltet auch seine Nachbarn um.</translation>
    </message>
    <message>
        <source>Only a lit light can be pressed.</source>
        <translation>Nur ein leuchtendes Licht lässt sich drücken.</translation>
    </message>
    <message>
        <source>Lit and dark take turns: press a lit one now.</source>
        <translation>Hell und dunkel wechseln sich ab: Drück jetzt ein helles.</translation>
    </message>
    <message>
        <source>Lit and dark take turns: press a dark one now.</source>
        <translation>Hell und dunkel wechseln sich ab: Drück jetzt ein dunkles.</translation>
    </message>
    <message>
        <source>A dead end: no order of presses reaches the goal from here. Undo to go back.</source>
        <translation>Eine Sackgasse: Von hier führt keine Reihenfolge zum Ziel. Nimm einen Zug zurück.</translation>
    </message>
    <message>
        <source>There is nothing to solve. Start a new game.</source>
        <translation>Es gibt nichts zu lösen. Beginne ein neues Spiel.</translation>
    </message>
    <message numerus="yes">
        <source>A diamond marks a repeat, which only cancels your earlier presses there. %Ln more allowed.</source>
        <translation>
            <numerusform>Eine Raute zeigt eine Wiederholung, die nur deine früheren Drücke dort aufhebt. Noch %Ln erlaubt.</numerusform>
            <numerusform>Eine Raute zeigt eine Wiederholung, die nur deine früheren Drücke dort aufhebt. Noch %Ln erlaubt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing may pass an end.</source>
        <translation>Nichts darf über ein Ende hinaus.</translation>
    </message>
    <message>
        <source>A right click turns a button back.</source>
        <translation>Ein Rechtsklick dreht eine Taste zurück.</translation>
    </message>
    <message>
        <source>That was your last repeat: press no button again that has a folded corner. Undo takes a repeat back.</source>
        <translation>Das war deine letzte Wiederholung: Drücke keine Taste mit Eselsohr noch einmal. Rückgängig nimmt eine Wiederholung zurück.</translation>
    </message>
    <message>
        <source>Your marks solve it, with %1.</source>
        <translation>Deine Merkzeichen lösen es: %1.</translation>
    </message>
    <message>
        <source>In pencil, a click only marks a press.</source>
        <translation>Mit Bleistift markiert ein Klick nur einen Druck.</translation>
    </message>
    <message>
        <source>In pencil: the board after %1.</source>
        <translation>Mit Bleistift vorausgespielt: %1.</translation>
    </message>
    <message>
        <source>Every press can be worked out. Look for a light that has only one button left.</source>
        <translation>Jeder Druck lässt sich herleiten. Suche ein Licht, dem nur eine Taste bleibt.</translation>
    </message>
</context>
<context>
    <name>lightsout::GameNaming</name>
    <message>
        <source>Name This Game</source>
        <translation>Spiel benennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Its rule, its goal and its colours are kept on Solve&apos;s first page.</source>
        <translation>Regel, Ziel und Farben bleiben auf der ersten Seite von „Lösen“.</translation>
    </message>
</context>
<context>
    <name>lightsout::GoalChoices</name>
    <message>
        <source>All the same</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>A pattern…</source>
        <translation>Ein Muster…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>Das Ziel</translation>
    </message>
    <message>
        <source>Click until it looks like the goal</source>
        <translation>Klicke das Ziel zusammen</translation>
    </message>
    <message>
        <source>Which wins?</source>
        <translation>Was gewinnt?</translation>
    </message>
    <message>
        <source>A picture does not show the goal.</source>
        <translation>Ein Bild zeigt das Ziel nicht.</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>Any one</source>
        <translation>Egal</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
</context>
<context>
    <name>lightsout::GridFixer</name>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>How many different looks the cells have, counting that of any holes</source>
        <translation>Wie viele verschiedene Aussehen die Felder haben, das der Lücken mitgezählt</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>A press goes through</source>
        <translation>Ein Druck durchläuft</translation>
    </message>
    <message>
        <source>These Are &amp;Lights</source>
        <translation>Das sind &amp;Lichter</translation>
    </message>
    <message>
        <source>Comes &amp;Earlier</source>
        <translation>Kommt &amp;früher</translation>
    </message>
    <message>
        <source>Comes &amp;Later</source>
        <translation>Kommt &amp;später</translation>
    </message>
    <message>
        <source>These Are &amp;Holes</source>
        <translation>Das sind &amp;Lücken</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Lights on a side</source>
        <translation>Lichter je Seite</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>%1: holes</source>
        <translation>%1: Lücken</translation>
    </message>
</context>
<context>
    <name>lightsout::Help</name>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Pressing a light switches it and the lights above, below and beside it. Turn them all off. The order does not matter, and par is the fewest presses that can do it. Click, or use the arrow keys and Enter.</source>
        <translation>Wer ein Licht drückt, schaltet es samt den Lichtern darüber, darunter und daneben um. Schalte alle aus. Die Reihenfolge ist egal, und das Par ist die kleinste Zahl von Tastendrücken, mit der es geht. Klicke, oder nimm die Pfeiltasten und die Eingabetaste.</translation>
    </message>
    <message>
        <source>Levels, repeats and stars</source>
        <translation>Level, Wiederholungen und Sterne</translation>
    </message>
    <message>
        <source>Pressing a button a second time only cancels the first: that is a repeat. A level allows a few, and later none, but Undo takes one back. A pass earns one star, a pass without help two, and par without help or undo three. Right-click or press M to plan with pencil marks.</source>
        <translation>Eine Taste ein zweites Mal zu drücken hebt nur das erste Mal auf: Das ist eine Wiederholung. Die ersten Level erlauben ein paar Wiederholungen, spätere gar keine; „Rückgängig“ nimmt eine zurück. Bestehen bringt einen Stern, Bestehen ohne Hilfe zwei und Par ohne Hilfe und ohne Zurücknehmen drei. Mit Rechtsklick oder M setzt du Merkzeichen zum Planen.</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>Wenn du nicht weiterkommst</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>Wie es funktioniert</translation>
    </message>
    <message>
        <source>A puzzle from elsewhere</source>
        <translation>Ein Rätsel von anderswo</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>About Lights Out</source>
        <translation>Über Lights Out</translation>
    </message>
    <message>
        <source>Lights Out %1

A puzzle game and solver, under the MIT licence.
The translations are machine-made.
Running on Qt %2.</source>
        <translation>Lights Out %1

Ein Rätselspiel mit Löser, unter der MIT-Lizenz.
Die Übersetzungen sind maschinell erstellt.
Läuft mit Qt %2.</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>Auf dem Brett</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Pfeiltasten</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Den Cursor bewegen</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Eingabe, Leertaste</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>After a win, go on</source>
        <translation>Nach einem Sieg weitermachen</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Shift+Tab</source>
        <translation>Umschalt+Tab</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Return from the side panel</source>
        <translation>Von der Seitenleiste zurückkehren</translation>
    </message>
    <message>
        <source>A puzzle in words</source>
        <translation>Ein Rätsel in Worten</translation>
    </message>
    <message>
        <source>You can also paste a puzzle as you would explain it, one thing on each line: “states: 4”, “start: 3 0 2”, “goal: same”, and then each button, as in “A toggles 1, 2”.</source>
        <translation>Du kannst ein Rätsel auch so einfügen, wie du es auf Englisch erklären würdest, eine Angabe je Zeile: „states: 4“, „start: 3 0 2“, „goal: same“ und dann jede Taste, wie in „A toggles 1, 2“.</translation>
    </message>
    <message>
        <source>Names work too, as in “states: north east south west” and “lights: inner outer”, and so do amounts, as in “brass: inner+2 outer-1”. A network is “edges: A-B B-C”. Further lines are “locked: B” and “presses: lit”. Export the Board shows any puzzle in this form.</source>
        <translation>Auch Namen gehen, wie in „states: north east south west“ und „lights: inner outer“, ebenso Beträge, wie in „brass: inner+2 outer-1“. Ein Netzwerk ist „edges: A-B B-C“. Weitere Zeilen sind „locked: B“ und „presses: lit“. Der Export des Bretts zeigt jedes Rätsel in dieser Form.</translation>
    </message>
    <message>
        <source>The solver that you can watch</source>
        <translation>Der Löser zum Zusehen</translation>
    </message>
    <message>
        <source>Press the button, or in Solve set the light</source>
        <translation>Die Taste drücken, unter „Lösen“ das Licht setzen</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>Zum nächsten Bedienelement</translation>
    </message>
    <message>
        <source>Paste a screenshot of it. Or go to Solve, pick what it looks like, and click the lights until they match. If you do not know its rule, show what each press does. The answer is always beside the board.</source>
        <translation>Füge ein Bildschirmfoto davon ein. Oder gehe zu „Lösen“, wähle, wie es aussieht, und klicke die Lichter an, bis sie passen. Kennst du die Regel nicht, führe vor, was jeder Druck bewirkt. Die Lösung steht immer neben dem Brett.</translation>
    </message>
    <message>
        <source>H tells where to look, then why, and then the press. Only that last step counts as help. S shows all the presses, and D plays them out.</source>
        <translation>H sagt, wohin du schauen sollst, dann warum, und dann den Druck. Nur dieser letzte Schritt zählt als Hilfe. S zeigt alle Drücke, und D spielt sie vor.</translation>
    </message>
    <message>
        <source>While held, show the buttons that reach a light</source>
        <translation>Gehalten: die Tasten zeigen, die ein Licht erreichen</translation>
    </message>
    <message>
        <source>The board&apos;s width</source>
        <translation>Die Breite des Bretts</translation>
    </message>
    <message>
        <source>The board&apos;s height</source>
        <translation>Die Höhe des Bretts</translation>
    </message>
    <message>
        <source>A light with a padlock changes, but cannot be pressed.</source>
        <translation>Ein Licht mit Schloss ändert sich, lässt sich aber nicht drücken.</translation>
    </message>
    <message>
        <source>Learn teaches a method that always works, and the mathematics behind it.</source>
        <translation>„Lernen“ zeigt eine Methode, die immer klappt, und die Mathematik dahinter.</translation>
    </message>
    <message>
        <source>Follow my game watches it on your screen, and rings each tile to press.</source>
        <translation>„Meinem Spiel folgen“ beobachtet es auf deinem Bildschirm und umkreist jedes Feld, das du drücken sollst.</translation>
    </message>
    <message>
        <source>This solver, the annealer, works on a copy of your board by trial and error. Errors are the lights that differ from the goal. In each cycle it tries a random press, and keeps it unless the errors rise. After ten failures in a row it pokes: two random presses, come what may. Past 5 × 5 it needs chased rows, where a move is a press in the top row followed by clearing each row from the one below. Hints do not wait for it: they come from an exact solver.</source>
        <translation>Dieser Löser, der Annealer, löst eine Kopie deines Bretts durch Ausprobieren. Fehler sind die Lichter, die vom Ziel abweichen. In jedem Zyklus probiert er einen zufälligen Tastendruck und behält ihn, solange die Fehler nicht zunehmen. Nach zehn Fehlschlägen in Folge gibt es einen Stoß: zwei zufällige Tastendrücke, was immer sie bewirken. Über 5 × 5 braucht er die Lichterjagd: Ein Zug ist dann ein Tastendruck in der obersten Zeile, nach dem jede Zeile von der darunter aus gelöscht wird. Tipps warten nicht auf ihn: Sie kommen von einem exakten Löser.</translation>
    </message>
</context>
<context>
    <name>lightsout::HintCard</name>
    <message>
        <source>I see it</source>
        <translation>Ich sehe es</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Show the press</source>
        <translation>Druck zeigen</translation>
    </message>
</context>
<context>
    <name>lightsout::HintWording</name>
    <message>
        <source>Last button</source>
        <translation>Letzte Taste</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>Fußabdruck</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Jagd</translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Stilles Muster</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>Einen zurücknehmen</translation>
    </message>
    <message>
        <source>One of your presses leads the wrong way. It changed the framed lights.</source>
        <translation>Einer deiner Drücke führt in die Irre. Er hat die umrahmten Lichter geändert.</translation>
    </message>
    <message>
        <source>Look at the framed light. Which buttons can still change it?</source>
        <translation>Sieh dir das umrahmte Licht an. Welche Tasten können es noch ändern?</translation>
    </message>
    <message>
        <source>Look at the framed lights. What would make that shape?</source>
        <translation>Sieh dir die umrahmten Lichter an. Was ergäbe diese Form?</translation>
    </message>
    <message>
        <source>Compare the two framed lights. Which buttons can still change each?</source>
        <translation>Vergleiche die beiden umrahmten Lichter. Welche Tasten können jedes noch ändern?</translation>
    </message>
    <message>
        <source>You have pressed the framed button. How did the puzzle look at first?</source>
        <translation>Du hast die umrahmte Taste gedrückt. Wie sah das Rätsel am Anfang aus?</translation>
    </message>
    <message>
        <source>A chase from here would clear the board, but there is a shorter way.</source>
        <translation>Eine Jagd von hier aus würde das Brett löschen, aber es geht kürzer.</translation>
    </message>
    <message>
        <source>Chase the lights in your head or in pencil: row by row, press below each wrong one. The framed lights would stay wrong.</source>
        <translation>Jage die Lichter im Kopf oder mit Bleistift: Drücke Zeile für Zeile unter jedem falschen. Die umrahmten blieben falsch.</translation>
    </message>
    <message>
        <source>Nothing is forced here. Few buttons can still change the framed light, so start there.</source>
        <translation>Hier ist nichts erzwungen. Nur wenige Tasten können das umrahmte Licht noch ändern, also fang dort an.</translation>
    </message>
    <message>
        <source>Comparing two lights rules out a crossed button.</source>
        <translation>Der Vergleich zweier Lichter schließt eine Taste mit Kreuz aus.</translation>
    </message>
    <message>
        <source>A chase from here clears the board, so the top row is done.</source>
        <translation>Eine Jagd von hier aus löscht das Brett, also ist die oberste Zeile fertig.</translation>
    </message>
    <message>
        <source>The puzzle began symmetric, and has a solution that is too. So press the twin of the framed button.</source>
        <translation>Das Rätsel begann symmetrisch und hat eine Lösung, die es auch ist. Drücke also den Zwilling der umrahmten Taste.</translation>
    </message>
    <message>
        <source>Try one of those buttons in pencil, and see what that forces. If a light then cannot be put right, it was the wrong one.</source>
        <translation>Versuche eine dieser Tasten mit Bleistift und sieh, was das erzwingt. Lässt sich dann ein Licht nicht richten, war es die falsche.</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>Drücke %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Hint %L1 of 3</source>
        <translation>Tipp %L1 von 3</translation>
    </message>
    <message numerus="yes">
        <source>Undo %Ln move(s) first: going on from here takes too many repeats.</source>
        <translation>
            <numerusform>Nimm erst %Ln Zug zurück: Von hier aus gäbe es zu viele Wiederholungen.</numerusform>
            <numerusform>Nimm erst %Ln Züge zurück: Von hier aus gäbe es zu viele Wiederholungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln push(es) to go).</source>
        <translation>
            <numerusform>%1 (noch %Ln Schub).</numerusform>
            <numerusform>%1 (noch %Ln Schübe).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln press(es) to go).</source>
        <translation>
            <numerusform>%1 (noch %Ln Druck).</numerusform>
            <numerusform>%1 (noch %Ln Drücke).</numerusform>
        </translation>
    </message>
    <message>
        <source>The framed lights share all their open buttons but the ringed one, so only that can make up their difference.</source>
        <translation>Die umrahmten Lichter teilen alle offenen Tasten außer der mit dem Ring. Nur sie kann also den Unterschied ausgleichen.</translation>
    </message>
    <message>
        <source>Just one of the framed lights is wrong. They share all their open buttons but the ringed one, so only that can change one alone.</source>
        <translation>Nur eines der umrahmten Lichter ist falsch. Sie teilen alle offenen Tasten außer der mit dem Ring, also kann nur sie eines allein ändern.</translation>
    </message>
    <message>
        <source>The framed light is wrong, and only the ringed button can still change it. Any others are locked, pressed or crossed out.</source>
        <translation>Das umrahmte Licht ist falsch, und nur die Taste mit dem Ring kann es noch ändern. Alle anderen sind gesperrt, gedrückt oder durchgestrichen.</translation>
    </message>
    <message>
        <source>What a chase leaves depends only on the top row. So these lights tell what to press up there. If your table lacks them, try a top button and chase again.</source>
        <translation>Was eine Jagd übrig lässt, hängt nur von der obersten Zeile ab. Diese Lichter verraten also, was du dort drückst. Fehlen sie in deiner Tabelle, probiere eine obere Taste und jage noch einmal.</translation>
    </message>
    <message>
        <source>The ringed buttons together change nothing. Adding them to the %1 of a plain chase leaves only %2, starting in the top row.</source>
        <translation>Die Tasten mit Ring ändern zusammen nichts. Eine einfache Jagd braucht %1; mit ihnen bleiben nur %2, beginnend in der obersten Zeile.</translation>
    </message>
    <message>
        <source>A shortest way from here does without that press. Undo back to it, or press it again.</source>
        <translation>Ein kürzester Weg von hier kommt ohne diesen Druck aus. Mache bis dorthin rückgängig, oder drücke noch einmal.</translation>
    </message>
    <message>
        <source>In a second chase, the presses of the first do not count.</source>
        <translation>Bei einer zweiten Jagd zählen die Drücke der ersten nicht.</translation>
    </message>
    <message>
        <source>One press changes just these lights, and no other press fixes more lights. Going on like that solves the puzzle.</source>
        <translation>Ein Druck ändert genau diese Lichter, und kein anderer berichtigt mehr Lichter. So weiterzumachen löst das Rätsel.</translation>
    </message>
    <message>
        <source>Each light in a dashed frame needs no change, so the only button that could still change it is crossed out.</source>
        <translation>Jedes Licht im gestrichelten Rahmen stimmt schon, also ist die einzige Taste, die es noch ändern könnte, durchgestrichen.</translation>
    </message>
</context>
<context>
    <name>lightsout::HistogramChart</name>
    <message>
        <source>Full history</source>
        <translation>Gesamtverlauf</translation>
    </message>
    <message>
        <source>cycles spent at each error count</source>
        <translation>Zyklen je Fehlerzahl</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>Zyklen</translation>
    </message>
    <message>
        <source>Over the whole run the errors ranged from %L1 to %L2, and were most often %L3.</source>
        <translation>Im ganzen Lauf lag die Fehlerzahl zwischen %L1 und %L2, am häufigsten bei %L3.</translation>
    </message>
    <message numerus="yes">
        <source>cycles at %Ln error(s): %L1</source>
        <translation>
            <numerusform>Zyklen mit %Ln Fehler: %L1</numerusform>
            <numerusform>Zyklen mit %Ln Fehlern: %L1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::HistoryChart</name>
    <message>
        <source>Recent history</source>
        <translation>Letzter Verlauf</translation>
    </message>
    <message numerus="yes">
        <source>last %n cycle(s); a dot is a poke</source>
        <translation>
            <numerusform>%n Zyklus; Punkte sind Stöße</numerusform>
            <numerusform>%n Zyklen; Punkte sind Stöße</numerusform>
        </translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>Fehler</translation>
    </message>
    <message numerus="yes">
        <source>Lately the errors ranged from %L1 to %L2, with %Ln poke(s). Now they are at %L3.</source>
        <translation>
            <numerusform>Zuletzt lag die Fehlerzahl zwischen %L1 und %L2, bei %Ln Stoß. Jetzt liegt sie bei %L3.</numerusform>
            <numerusform>Zuletzt lag die Fehlerzahl zwischen %L1 und %L2, bei %Ln Stößen. Jetzt liegt sie bei %L3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cycle %L1: %Ln error(s), after a poke</source>
        <translation>
            <numerusform>Zyklus %L1: %Ln Fehler, nach Stoß</numerusform>
            <numerusform>Zyklus %L1: %Ln Fehler, nach Stoß</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cycle %L1: %Ln error(s)</source>
        <translation>
            <numerusform>Zyklus %L1: %Ln Fehler</numerusform>
            <numerusform>Zyklus %L1: %Ln Fehler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Importer</name>
    <message>
        <source>All off, %1</source>
        <translation>Alle aus, %1</translation>
    </message>
    <message>
        <source>All on, %1</source>
        <translation>Alle an, %1</translation>
    </message>
    <message>
        <source>The same goal, %1</source>
        <translation>Dasselbe Ziel, %1</translation>
    </message>
    <message>
        <source>Which rules is this board for?</source>
        <translation>Für welche Regeln ist dieses Brett?</translation>
    </message>
    <message>
        <source>It brings no rules and no goal of its own. The first choice has those on screen.</source>
        <translation>Es bringt weder eigene Regeln noch ein Ziel mit. Die erste Wahl übernimmt die aktuellen.</translation>
    </message>
    <message>
        <source>How is this board to be read?</source>
        <translation>Wie soll dieses Brett gelesen werden?</translation>
    </message>
    <message>
        <source>The text could not be read as a board.</source>
        <translation>Der Text ließ sich nicht als Brett lesen.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>„%1“ konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>It does not fit the rules on screen (%1). Undo brings those back.</source>
        <translation>Es passt nicht zu den Regeln auf dem Bildschirm (%1). Rückgängig holt diese zurück.</translation>
    </message>
    <message>
        <source>It does not fit the holes on screen. The first choice keeps them, and drops any light that falls on one.</source>
        <translation>Es passt nicht zu den Löchern auf dem Bildschirm. Die erste Wahl behält sie und lässt jedes Licht weg, das auf ein Loch fällt.</translation>
    </message>
    <message>
        <source>A choice that is missing here has a fault, and cannot be read.</source>
        <translation>Was hier fehlt, ist fehlerhaft und lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Only the first %L1 are offered.</source>
        <translation>Nur die ersten %L1 stehen zur Wahl.</translation>
    </message>
    <message>
        <source>Your other game of this puzzle waits in Game → Unfinished Games.</source>
        <translation>Dein anderes Spiel dieses Rätsels wartet unter Spiel → Angefangene Spiele.</translation>
    </message>
    <message>
        <source>All the same, %1</source>
        <translation>Alle gleich, %1</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>Das Bild konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>Das Bild wird gelesen…</translation>
    </message>
    <message>
        <source>Make a pack of them…</source>
        <translation>Ein Paket daraus machen…</translation>
    </message>
    <message>
        <source>That is a link, and not the picture itself.</source>
        <translation>Das ist ein Link und nicht das Bild selbst.</translation>
    </message>
    <message>
        <source>In your browser, right-click the picture and choose “Copy image”. Then paste again.</source>
        <translation>Klicke im Browser mit der rechten Maustaste auf das Bild und wähle „Bild kopieren“. Füge dann noch einmal ein.</translation>
    </message>
    <message>
        <source>Edit the text…</source>
        <translation>Text bearbeiten…</translation>
    </message>
    <message>
        <source>Some of the text was not understood.</source>
        <translation>Ein Teil des Textes wurde nicht verstanden.</translation>
    </message>
</context>
<context>
    <name>lightsout::ImpossibleLesson</name>
    <message>
        <source>It has a diamond on the board, at %1.</source>
        <translation>Es trägt auf dem Brett eine Raute, in %1.</translation>
    </message>
    <message>
        <source>Each has a diamond on the board.</source>
        <translation>Jedes trägt auf dem Brett eine Raute.</translation>
    </message>
    <message>
        <source>Repair the board</source>
        <translation>Brett reparieren</translation>
    </message>
    <message>
        <source>The smallest repair</source>
        <translation>Die kleinste Reparatur</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln framed light(s).</source>
        <translation>
            <numerusform>Sieh dir %Ln umrahmtes Licht an.</numerusform>
            <numerusform>Sieh dir die %Ln umrahmten Lichter an.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up their numbers, taking one marked ×2 twice, and so on. Every press changes that sum by a multiple of %L1.

Now the sum is %L2, and at the goal it is %L3. Those do not differ by a multiple of %L1, so no presses lead from one to the other.</source>
        <translation>Addiere ihre Zahlen, wobei eine mit ×2 doppelt zählt und so weiter. Jeder Tastendruck ändert diese Summe um ein Vielfaches von %L1.

Jetzt ist die Summe %L2, im Ziel ist sie %L3. Der Unterschied ist kein Vielfaches von %L1, also führen keine Tastendrücke vom einen zum anderen.</translation>
    </message>
    <message>
        <source>Every press changes an even number of them.</source>
        <translation>Jeder Tastendruck ändert eine gerade Anzahl von ihnen.</translation>
    </message>
    <message numerus="yes">
        <source>Right now %Ln of them are on, which is an odd number.</source>
        <translation>
            <numerusform>Im Moment ist %Ln davon an, eine ungerade Zahl.</numerusform>
            <numerusform>Im Moment sind %Ln davon an, eine ungerade Zahl.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right now %Ln of them differ from the goal, which is an odd number.</source>
        <translation>
            <numerusform>Im Moment weicht %Ln davon vom Ziel ab, eine ungerade Zahl.</numerusform>
            <numerusform>Im Moment weichen %Ln davon vom Ziel ab, eine ungerade Zahl.</numerusform>
        </translation>
    </message>
    <message>
        <source>An odd number stays odd when it changes by an even one, so it can never reach 0. That is why no presses solve this board.</source>
        <translation>Eine ungerade Zahl bleibt ungerade, wenn sie sich um eine gerade ändert, und kann daher nie 0 werden. Deshalb lösen keine Tastendrücke dieses Brett.</translation>
    </message>
    <message>
        <source>This board can be solved, and so can every other of its size and rules. On some sizes, such as 5 × 5, most boards are impossible.</source>
        <translation>Dieses Brett ist lösbar, wie jedes andere mit dieser Größe und diesen Regeln. Bei manchen Größen, etwa 5 × 5, sind die meisten Bretter unlösbar.</translation>
    </message>
    <message>
        <source>Repaired. Undo takes that back.</source>
        <translation>Repariert. „Rückgängig“ nimmt das zurück.</translation>
    </message>
    <message>
        <source>This board can be solved. Of all boards with its size and rules, only one in %1 can.</source>
        <translation>Dieses Brett ist lösbar. Von allen Brettern mit dieser Größe und diesen Regeln ist das nur eines von %1.</translation>
    </message>
    <message>
        <source>The reason is that there are groups of lights of which every press changes an even number. A board with an odd number of wrong lights in such a group is impossible.</source>
        <translation>Der Grund: Es gibt Gruppen von Lichtern, von denen jeder Tastendruck eine gerade Anzahl ändert. Ein Brett mit einer ungeraden Zahl falscher Lichter in so einer Gruppe ist unlösbar.</translation>
    </message>
    <message>
        <source>The reason is that there are sums of lights that no press can change. A board whose sum is not that of the goal is impossible.</source>
        <translation>Der Grund: Es gibt Summen von Lichtern, die kein Tastendruck ändern kann. Ein Brett, dessen Summe nicht die des Ziels ist, ist unlösbar.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Add up their numbers, counting the first state as 0 and taking one marked ×2 twice, and so on. Every press changes that sum by a multiple of %L1.

With all the lights the same, the sum is a multiple of %L1. Now it is %L2, so no presses make them all the same.</source>
        <translation>Addiere ihre Zahlen; der erste Zustand zählt 0, ein mit ×2 markiertes Licht doppelt und so weiter. Jeder Tastendruck ändert diese Summe um ein Vielfaches von %L1.

Sind alle Lichter gleich, ist die Summe ein Vielfaches von %L1. Jetzt ist sie %L2, also machen keine Tastendrücke alle gleich.</translation>
    </message>
    <message>
        <source>Point at any button to check. The one at %1 changes %2 of them.</source>
        <translation>Zeig zur Probe auf eine Taste. Die bei %1 ändert %2 davon.</translation>
    </message>
    <message>
        <source>Point at any button to check. The one at %1 adds %2 to the sum.</source>
        <translation>Zeig zur Probe auf eine Taste. Die bei %1 addiert %2 zur Summe.</translation>
    </message>
    <message>
        <source>Under these rules a board can be impossible in two ways. No presses may add up to the goal; or some do, but no order of them keeps to the rule. The second has no short proof to look at: the solver rules the orders out by a parity, or by trying them all.</source>
        <translation>Unter diesen Regeln kann ein Brett auf zwei Arten unlösbar sein. Entweder ergeben keine Tastendrücke zusammen das Ziel; oder manche tun es, aber keine Reihenfolge hält die Regel ein. Für das zweite gibt es keinen kurzen Beweis zum Ansehen: Der Löser schließt die Reihenfolgen durch eine Parität aus oder probiert sie alle.</translation>
    </message>
    <message>
        <source>This board can be solved.</source>
        <translation>Dieses Brett ist lösbar.</translation>
    </message>
    <message>
        <source>This board can be solved. A board is impossible if there is a sum of its lights that no press changes, and that differs from the sum of every board that is all the same.</source>
        <translation>Dieses Brett ist lösbar. Unlösbar ist ein Brett, wenn es eine Summe seiner Lichter gibt, die kein Tastendruck ändert und die sich von der Summe jedes Bretts mit lauter gleichen Lichtern unterscheidet.</translation>
    </message>
</context>
<context>
    <name>lightsout::KeptPictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>Dein Bildschirmfoto</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnPlace</name>
    <message>
        <source>&amp;Why Is It Impossible?</source>
        <translation>&amp;Warum ist es unlösbar?</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>L&amp;ernen</translation>
    </message>
    <message>
        <source>The mathematics</source>
        <translation>Die Mathematik</translation>
    </message>
    <message>
        <source>✓ Done. %1</source>
        <translation>✓ Geschafft. %1</translation>
    </message>
    <message>
        <source>Pick a lesson. Each has a small board of its own, and ends with a task.</source>
        <translation>Wähle eine Lektion. Jede hat ihr eigenes kleines Brett und endet mit einer Aufgabe.</translation>
    </message>
    <message>
        <source>%L1 of %L2 lessons done</source>
        <translation>%L1 von %L2 Lektionen geschafft</translation>
    </message>
</context>
<context>
    <name>lightsout::LessonList</name>
    <message>
        <source>1. Light chasing</source>
        <translation>1. Lichterjagd</translation>
    </message>
    <message>
        <source>A method that always works, by hand.</source>
        <translation>Eine Methode von Hand, die immer klappt.</translation>
    </message>
    <message>
        <source>Clear the board row by row. The tutor shows each press.</source>
        <translation>Räume das Brett Zeile für Zeile. Der Tutor zeigt jeden Druck.</translation>
    </message>
    <message>
        <source>2. Boards as matrices</source>
        <translation>2. Bretter als Matrizen</translation>
    </message>
    <message>
        <source>A press is an addition, so order does not matter.</source>
        <translation>Ein Druck ist eine Addition, also ist die Reihenfolge egal.</translation>
    </message>
    <message>
        <source>Point at a button on the board to see its press as a sum.</source>
        <translation>Zeige auf eine Taste, um ihren Druck als Summe zu sehen.</translation>
    </message>
    <message>
        <source>3. Solving by elimination</source>
        <translation>3. Lösen durch Elimination</translation>
    </message>
    <message>
        <source>One equation for each light, solved a column at a time.</source>
        <translation>Eine Gleichung je Licht, Spalte für Spalte gelöst.</translation>
    </message>
    <message>
        <source>Each line is the equation of one light: what each button adds to it, and after = the change that it needs.</source>
        <translation>Jede Zeile ist die Gleichung eines Lichts: was jede Taste beiträgt, und nach = die nötige Änderung.</translation>
    </message>
    <message>
        <source>4. Quiet patterns</source>
        <translation>4. Stille Muster</translation>
    </message>
    <message>
        <source>Presses that change nothing give more solutions.</source>
        <translation>Züge, die nichts ändern, ergeben weitere Lösungen.</translation>
    </message>
    <message>
        <source>Play a quiet pattern, and watch the board come back.</source>
        <translation>Spiele ein stilles Muster ab und sieh, wie das Brett zurückkehrt.</translation>
    </message>
    <message>
        <source>5. Why a board is impossible</source>
        <translation>5. Warum ein Brett unlösbar ist</translation>
    </message>
    <message>
        <source>A proof that you can check, and the smallest repair.</source>
        <translation>Ein nachprüfbarer Beweis und die kleinste Reparatur.</translation>
    </message>
    <message>
        <source>See what no press can change.</source>
        <translation>Sieh, was kein Druck ändern kann.</translation>
    </message>
</context>
<context>
    <name>lightsout::LessonPage</name>
    <message>
        <source>‹ All lessons</source>
        <translation>‹ Alle Lektionen</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>Vorige Lektion</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Demonstration: press %L1 of %L2. Your game is not changed.</source>
        <translation>Vorführung: Tastendruck %L1 von %L2. Dein Spiel bleibt unverändert.</translation>
    </message>
    <message>
        <source>The lesson&apos;s board</source>
        <translation>Brett der Lektion</translation>
    </message>
    <message>
        <source>Your turn: try the task</source>
        <translation>Du bist dran: zur Aufgabe</translation>
    </message>
    <message>
        <source>A press here is a move in your game.</source>
        <translation>Ein Druck hier ist ein Zug in deinem Spiel.</translation>
    </message>
    <message>
        <source>This lesson does not apply to your puzzle, so it has a board of its own.</source>
        <translation>Diese Lektion passt nicht zu deinem Rätsel, daher hat sie ein eigenes Brett.</translation>
    </message>
</context>
<context>
    <name>lightsout::Levels</name>
    <message>
        <source>First Light</source>
        <translation>Erstes Licht</translation>
    </message>
    <message>
        <source>Learn what one press does.</source>
        <translation>Lerne, was ein Tastendruck bewirkt.</translation>
    </message>
    <message>
        <source>Turn every light off. Press the middle one: it switches its neighbours too.</source>
        <translation>Schalte alle Lichter aus. Drück das mittlere: Es schaltet auch seine Nachbarn um.</translation>
    </message>
    <message>
        <source>At an edge, a press has only three neighbours to switch.</source>
        <translation>Am Rand hat ein Tastendruck nur drei Nachbarn zum Umschalten.</translation>
    </message>
    <message>
        <source>Par is the fewest presses. Match it with no undo for three stars.</source>
        <translation>Par heißt: so wenige Züge wie möglich. Ohne Rückgängig gibt das drei Sterne.</translation>
    </message>
    <message>
        <source>A light that two presses reach is switched twice, and looks untouched.</source>
        <translation>Ein Licht, das zwei Tastendrücke erreichen, schaltet zweimal um und wirkt unberührt.</translation>
    </message>
    <message>
        <source>Sometimes the button to press is a dark one.</source>
        <translation>Manchmal ist die richtige Taste eine dunkle.</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Überlappungen</translation>
    </message>
    <message>
        <source>Where two presses meet, they cancel.</source>
        <translation>Wo sich zwei Tastendrücke treffen, heben sie sich auf.</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>Try the same presses on both sides.</source>
        <translation>Versuch auf beiden Seiten dieselben Tastendrücke.</translation>
    </message>
    <message>
        <source>Pinwheels</source>
        <translation>Windräder</translation>
    </message>
    <message>
        <source>These look the same upside down.</source>
        <translation>Diese sehen auf dem Kopf genauso aus.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Plan with pencil marks: right-click.</source>
        <translation>Plane mit Merkzeichen: Rechtsklick.</translation>
    </message>
    <message>
        <source>Deep Night</source>
        <translation>Tiefe Nacht</translation>
    </message>
    <message>
        <source>Up to the hardest that 5 × 5 can be.</source>
        <translation>Bis zum Schwersten, was 5 × 5 zu bieten hat.</translation>
    </message>
    <message>
        <source>Small Rooms</source>
        <translation>Kleine Kammern</translation>
    </message>
    <message>
        <source>Little boards are nearly all edge.</source>
        <translation>Kleine Bretter sind fast nur Rand.</translation>
    </message>
    <message>
        <source>Wide Halls</source>
        <translation>Weite Hallen</translation>
    </message>
    <message>
        <source>More room, and more to keep track of.</source>
        <translation>Mehr Platz, und mehr im Blick zu behalten.</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>The goal is a picture, not the dark.</source>
        <translation>Das Ziel ist ein Bild, nicht das Dunkel.</translation>
    </message>
    <message>
        <source>Masterworks</source>
        <translation>Meisterwerke</translation>
    </message>
    <message>
        <source>Every press has to count.</source>
        <translation>Jeder Tastendruck muss sitzen.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>Rundherum</translation>
    </message>
    <message>
        <source>Every edge joins the opposite one.</source>
        <translation>Jeder Rand ist mit dem gegenüberliegenden verbunden.</translation>
    </message>
    <message>
        <source>A press at an edge reaches round to the opposite edge.</source>
        <translation>Ein Tastendruck am Rand reicht bis zum gegenüberliegenden Rand.</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>A hole is neither light nor button.</source>
        <translation>Ein Loch ist weder Licht noch Taste.</translation>
    </message>
    <message>
        <source>A press beside a hole has one light fewer to switch.</source>
        <translation>Ein Tastendruck neben einem Loch schaltet ein Licht weniger um.</translation>
    </message>
    <message>
        <source>The Third State</source>
        <translation>Der dritte Zustand</translation>
    </message>
    <message>
        <source>Lights count up, and then go dark.</source>
        <translation>Lichter zählen hoch und gehen dann aus.</translation>
    </message>
    <message>
        <source>A press adds 1 to each light, and after 2 comes dark.</source>
        <translation>Ein Tastendruck addiert 1 zu jedem Licht, und nach 2 geht es aus.</translation>
    </message>
    <message>
        <source>A button may be pressed twice. Only its third press is a repeat.</source>
        <translation>Eine Taste darf zweimal gedrückt werden. Erst das dritte Mal ist eine Wiederholung.</translation>
    </message>
    <message>
        <source>These lights have four states: after 3 comes dark.</source>
        <translation>Diese Lichter haben vier Zustände: Nach 3 gehen sie aus.</translation>
    </message>
    <message>
        <source>New Moves</source>
        <translation>Neue Züge</translation>
    </message>
    <message>
        <source>Other patterns than the plus.</source>
        <translation>Andere Muster als das Plus.</translation>
    </message>
    <message>
        <source>A press switches itself and its diagonal neighbours.</source>
        <translation>Ein Tastendruck schaltet sein Licht und die diagonalen Nachbarn um.</translation>
    </message>
    <message>
        <source>A press switches the whole 3 × 3 square around it.</source>
        <translation>Ein Tastendruck schaltet das ganze 3 × 3-Quadrat um sich herum um.</translation>
    </message>
    <message>
        <source>A press switches its whole row and column.</source>
        <translation>Ein Tastendruck schaltet seine ganze Zeile und Spalte um.</translation>
    </message>
    <message>
        <source>A press switches itself and every light a knight&apos;s move away.</source>
        <translation>Ein Tastendruck schaltet sein Licht um und jedes, das einen Springerzug entfernt ist.</translation>
    </message>
    <message>
        <source>Tangles</source>
        <translation>Wirrwarr</translation>
    </message>
    <message>
        <source>Odd wirings, and rules combined.</source>
        <translation>Seltsame Verdrahtungen und kombinierte Regeln.</translation>
    </message>
    <message>
        <source>Light the dotted cells. The map on each button shows what it switches.</source>
        <translation>Schalte die Felder mit Punkt an. Die Karte auf jeder Taste zeigt, was sie umschaltet.</translation>
    </message>
    <message>
        <source>This pattern is lopsided. Point at a button to see it.</source>
        <translation>Dieses Muster ist schief. Zeig auf eine Taste, um es zu sehen.</translation>
    </message>
    <message>
        <source>Every light has two neighbours, and there is no edge to start from.</source>
        <translation>Jedes Licht hat zwei Nachbarn, und es gibt keinen Rand zum Anfangen.</translation>
    </message>
    <message>
        <source>On a ring, a press switches the light and the two beside it.</source>
        <translation>Auf einem Ring schaltet ein Tastendruck das Licht und die beiden daneben.</translation>
    </message>
    <message>
        <source>The order of your presses never matters.</source>
        <translation>Die Reihenfolge deiner Drücke ist egal.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Six neighbours for every light.</source>
        <translation>Sechs Nachbarn für jedes Licht.</translation>
    </message>
    <message>
        <source>One Flower</source>
        <translation>Eine Blume</translation>
    </message>
    <message>
        <source>On a hexagon, a press switches the light and all six around it.</source>
        <translation>Im Sechseck schaltet ein Druck das Licht und alle sechs ringsum.</translation>
    </message>
    <message>
        <source>Two Corners</source>
        <translation>Zwei Ecken</translation>
    </message>
    <message>
        <source>The Eye</source>
        <translation>Das Auge</translation>
    </message>
    <message>
        <source>Where two flowers share a light, it stays dark.</source>
        <translation>Wo zwei Blumen ein Licht teilen, bleibt es dunkel.</translation>
    </message>
    <message>
        <source>Three Leaves</source>
        <translation>Drei Blätter</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>Klee</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>Dreipass</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Schneeflocke</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Follow the wires from each lever to its lamps.</source>
        <translation>Folge den Drähten von jedem Hebel zu seinen Lampen.</translation>
    </message>
    <message>
        <source>One Pull</source>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>A lever switches the lamps that it is wired to. Point at one to see them.</source>
        <translation>Ein Hebel schaltet die Lampen, mit denen er verbunden ist. Zeige auf einen, um sie zu sehen.</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Begin with a lamp that only one lever reaches.</source>
        <translation>Beginne mit einer Lampe, die nur ein Hebel erreicht.</translation>
    </message>
    <message>
        <source>Bucket Chain</source>
        <translation>Eimerkette</translation>
    </message>
    <message>
        <source>Pass a light along until it meets the other.</source>
        <translation>Reiche ein Licht weiter, bis es das andere trifft.</translation>
    </message>
    <message>
        <source>Short Cut</source>
        <translation>Abkürzung</translation>
    </message>
    <message>
        <source>There is a long way and a short one.</source>
        <translation>Es gibt einen langen Weg und einen kurzen.</translation>
    </message>
    <message>
        <source>All But One</source>
        <translation>Alle bis auf eine</translation>
    </message>
    <message>
        <source>Each lever leaves one lamp alone.</source>
        <translation>Jeder Hebel lässt eine Lampe in Ruhe.</translation>
    </message>
    <message>
        <source>Six Torches</source>
        <translation>Sechs Fackeln</translation>
    </message>
    <message>
        <source>This time, light every lamp.</source>
        <translation>Schalte diesmal alle Lampen an.</translation>
    </message>
    <message>
        <source>Halves and Quarters</source>
        <translation>Hälften und Viertel</translation>
    </message>
    <message>
        <source>Signal Box</source>
        <translation>Stellwerk</translation>
    </message>
    <message>
        <source>Every lamp has two levers or more. Try one, and see what follows.</source>
        <translation>Jede Lampe hat mindestens zwei Hebel. Probiere einen, und sieh, was folgt.</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>Drehscheiben</translation>
    </message>
    <message>
        <source>Every press is a turn to the right.</source>
        <translation>Jeder Druck ist eine Drehung nach rechts.</translation>
    </message>
    <message>
        <source>Quarter Turn</source>
        <translation>Vierteldrehung</translation>
    </message>
    <message>
        <source>A press turns a dial and its neighbours clockwise. Make them all point up.</source>
        <translation>Ein Druck dreht eine Scheibe und ihre Nachbarn im Uhrzeigersinn. Lass alle nach oben zeigen.</translation>
    </message>
    <message>
        <source>About Face</source>
        <translation>Kehrtwende</translation>
    </message>
    <message>
        <source>A dial may need several presses. Only a full turn is a repeat.</source>
        <translation>Eine Scheibe kann mehrere Drücke brauchen. Erst eine volle Drehung ist eine Wiederholung.</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>Fächer</translation>
    </message>
    <message>
        <source>Set the first dial with the second, the second with the third, and so on.</source>
        <translation>Stelle die erste Scheibe mit der zweiten, die zweite mit der dritten und so weiter.</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>Zahnräder</translation>
    </message>
    <message>
        <source>These mesh: a dial turns its neighbours the other way.</source>
        <translation>Diese greifen ineinander: Eine Scheibe dreht ihre Nachbarn andersherum.</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>Statuen</translation>
    </message>
    <message>
        <source>Any direction will do, as long as they all agree.</source>
        <translation>Jede Richtung ist recht, solange alle übereinstimmen.</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>Strudel</translation>
    </message>
    <message>
        <source>Round Table</source>
        <translation>Tafelrunde</translation>
    </message>
    <message>
        <source>These have three directions.</source>
        <translation>Diese haben drei Richtungen.</translation>
    </message>
    <message>
        <source>Weather Vanes</source>
        <translation>Wetterfahnen</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Neighbours are whatever a line joins.</source>
        <translation>Nachbarn sind, was eine Linie verbindet.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Nabe</translation>
    </message>
    <message>
        <source>A press switches a node and all that it is joined to.</source>
        <translation>Ein Druck schaltet einen Knoten und alle, mit denen er verbunden ist.</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>Hantel</translation>
    </message>
    <message>
        <source>Look for presses that cover every node just once.</source>
        <translation>Suche Drücke, die jeden Knoten genau einmal treffen.</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Only two buttons reach the end of a leg.</source>
        <translation>Nur zwei Tasten erreichen das Ende eines Beins.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Lasso</translation>
    </message>
    <message>
        <source>Family Tree</source>
        <translation>Stammbaum</translation>
    </message>
    <message>
        <source>Petersen</source>
        <translation>Petersen</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>A locked light changes, but cannot be pressed.</source>
        <translation>Ein gesperrtes Licht ändert sich, lässt sich aber nicht drücken.</translation>
    </message>
    <message>
        <source>Out of Reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>Burggraben</translation>
    </message>
    <message>
        <source>False Friend</source>
        <translation>Falscher Freund</translation>
    </message>
    <message>
        <source>The obvious button is locked. Find another way.</source>
        <translation>Die naheliegende Taste ist gesperrt. Finde einen anderen Weg.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Bergfried</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Käfig</translation>
    </message>
    <message>
        <source>Locked Flower</source>
        <translation>Gesperrte Blume</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>Der lange Weg</translation>
    </message>
    <message>
        <source>One press would do, if only it were allowed.</source>
        <translation>Ein Druck würde reichen, wenn er nur erlaubt wäre.</translation>
    </message>
    <message>
        <source>Lit Only</source>
        <translation>Nur was leuchtet</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed, so the order matters.</source>
        <translation>Nur ein Licht, das an ist, lässt sich drücken, also zählt die Reihenfolge.</translation>
    </message>
    <message>
        <source>Still Burning</source>
        <translation>Brennt noch</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed.</source>
        <translation>Nur ein Licht, das an ist, lässt sich drücken.</translation>
    </message>
    <message>
        <source>First Things First</source>
        <translation>Eins nach dem anderen</translation>
    </message>
    <message>
        <source>One press can light the buttons that you need next.</source>
        <translation>Ein Druck kann die Tasten anschalten, die du als Nächstes brauchst.</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>Vier Ecken</translation>
    </message>
    <message>
        <source>Last Ember</source>
        <translation>Letzte Glut</translation>
    </message>
    <message>
        <source>To put it out, you must first let it spread.</source>
        <translation>Um sie zu löschen, musst du sie erst um sich greifen lassen.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>Zündschnur</translation>
    </message>
    <message>
        <source>Carry one light across to the other.</source>
        <translation>Trage ein Licht hinüber zum anderen.</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>Lauffeuer</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>Andreaskreuz</translation>
    </message>
    <message>
        <source>The Cube</source>
        <translation>Der Würfel</translation>
    </message>
    <message>
        <source>Six faces, unfolded. Sides with the same letter join.</source>
        <translation>Sechs Flächen, aufgeklappt. Seiten mit demselben Buchstaben stoßen aneinander.</translation>
    </message>
    <message>
        <source>Front Face</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>This is a cube, unfolded. A press switches a light and its four neighbours.</source>
        <translation>Das ist ein aufgeklappter Würfel. Ein Druck schaltet ein Licht und seine vier Nachbarn.</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>Über die Kante</translation>
    </message>
    <message>
        <source>Sides with the same letter join, so a press reaches across. Point at a light to see it.</source>
        <translation>Seiten mit demselben Buchstaben stoßen aneinander, ein Druck reicht also hinüber. Zeige auf ein Licht, um es zu sehen.</translation>
    </message>
    <message>
        <source>Round the Back</source>
        <translation>Hintenherum</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>Ecke</translation>
    </message>
    <message>
        <source>Three faces meet at every corner.</source>
        <translation>An jeder Ecke treffen sich drei Flächen.</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>Equator</source>
        <translation>Äquator</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Spielwürfel</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>A lit light in the wall has only one button beside it.</source>
        <translation>Neben einem leuchtenden Licht in der Mauer liegt nur eine Taste.</translation>
    </message>
    <message>
        <source>Sliding Locks</source>
        <translation>Schiebeschlösser</translation>
    </message>
    <message>
        <source>Plates go both ways, and none may pass an end.</source>
        <translation>Platten gehen in beide Richtungen, und keine darf über ein Ende hinaus.</translation>
    </message>
    <message>
        <source>One Push</source>
        <translation>Ein Schub</translation>
    </message>
    <message>
        <source>Click an arrow to push its plate. Bring every plate into the band.</source>
        <translation>Klicke auf einen Pfeil, um seine Platte zu schieben. Bringe jede Platte in das Band.</translation>
    </message>
    <message>
        <source>Tied Together</source>
        <translation>Verbunden</translation>
    </message>
    <message>
        <source>A drags B along, but B moves alone. So settle A, and then mend B.</source>
        <translation>A zieht B mit, aber B bewegt sich allein. Richte also erst A und dann B.</translation>
    </message>
    <message>
        <source>Tug of War</source>
        <translation>Tauziehen</translation>
    </message>
    <message>
        <source>Point at an arrow to see what moves. Some plates go the other way.</source>
        <translation>Zeige auf einen Pfeil, um zu sehen, was sich bewegt. Manche Platten gehen in die andere Richtung.</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>Platz machen</translation>
    </message>
    <message>
        <source>No plate may pass an end. Move B out of the way before A drags it.</source>
        <translation>Keine Platte darf über ein Ende hinaus. Schiebe B weg, bevor A es mitzieht.</translation>
    </message>
    <message>
        <source>The Wrong Way</source>
        <translation>Die falsche Richtung</translation>
    </message>
    <message>
        <source>B is left of the band, and yet it has to be pushed to the left. Count what the others do to it.</source>
        <translation>B steht links vom Band und muss doch nach links geschoben werden. Zähle, was die anderen mit B machen.</translation>
    </message>
    <message>
        <source>The Chain</source>
        <translation>Die Kette</translation>
    </message>
    <message>
        <source>Start with the plate that nothing else moves, and work down the chain.</source>
        <translation>Beginne mit der Platte, die nichts anderes bewegt, und arbeite dich die Kette entlang.</translation>
    </message>
    <message>
        <source>No Loose End</source>
        <translation>Kein loses Ende</translation>
    </message>
    <message>
        <source>Every plate is moved by another. Guess the pushes of one, and the rest follow.</source>
        <translation>Jede Platte wird von einer anderen bewegt. Rate die Schübe einer Platte, und der Rest folgt daraus.</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Bockspringen</translation>
    </message>
    <message>
        <source>A and B have no room to go all the way. Let them take turns.</source>
        <translation>A und B haben keinen Platz für den ganzen Weg. Lass sie sich abwechseln.</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>Die Schatulle</translation>
    </message>
    <message>
        <source>Work out how often each plate is pushed, and only then look for an order.</source>
        <translation>Finde heraus, wie oft jede Platte geschoben wird, und suche erst dann eine Reihenfolge.</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>Der Tresor</translation>
    </message>
    <message>
        <source>A plate may need more pushes than its track has room for. Let another bring it back.</source>
        <translation>Eine Platte braucht vielleicht mehr Schübe, als ihre Bahn Platz hat. Lass sie von einer anderen zurückholen.</translation>
    </message>
    <message>
        <source>Forced Moves</source>
        <translation>Zugzwang</translation>
    </message>
    <message>
        <source>Find the light that only one button can still change.</source>
        <translation>Finde das Licht, das nur noch eine Taste ändern kann.</translation>
    </message>
    <message>
        <source>Locked Roof</source>
        <translation>Gesperrtes Dach</translation>
    </message>
    <message>
        <source>A locked light cannot be pressed. Only the button below it can put it out.</source>
        <translation>Ein gesperrtes Licht lässt sich nicht drücken. Nur die Taste darunter kann es löschen.</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>Wolkenbruch</translation>
    </message>
    <message>
        <source>Side Door</source>
        <translation>Seitentür</translation>
    </message>
    <message>
        <source>Leave It Be</source>
        <translation>Lass es sein</translation>
    </message>
    <message>
        <source>A dark light with one button left forbids that button. Right-click it twice to cross it out.</source>
        <translation>Ein dunkles Licht mit nur noch einer Taste verbietet diese Taste. Zwei Rechtsklicks streichen sie durch.</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>In der Ecke</translation>
    </message>
    <message>
        <source>A corner has only three buttons, so it runs out of them first. Hold B to see which reach a light.</source>
        <translation>Eine Ecke hat nur drei Tasten, also gehen sie ihr zuerst aus. Halte B, um zu sehen, welche ein Licht erreichen.</translation>
    </message>
    <message>
        <source>Two Fronts</source>
        <translation>Zwei Fronten</translation>
    </message>
    <message>
        <source>When one side stalls, go on from the other. They meet in the middle.</source>
        <translation>Stockt eine Seite, mach auf der anderen weiter. Sie treffen sich in der Mitte.</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>Bienenstock</translation>
    </message>
    <message>
        <source>The same reasoning works on any shape. Here, a corner has four buttons.</source>
        <translation>Dieselbe Überlegung gilt für jede Form. Hier hat eine Ecke vier Tasten.</translation>
    </message>
    <message>
        <source>Loose Thread</source>
        <translation>Loser Faden</translation>
    </message>
    <message>
        <source>Just one light has a last button, and it is in no corner. Find it, and pull.</source>
        <translation>Nur ein Licht hat eine letzte Taste, und es liegt in keiner Ecke. Finde es, und zieh.</translation>
    </message>
    <message>
        <source>The Chase</source>
        <translation>Die Jagd</translation>
    </message>
    <message>
        <source>Drive the lights down, and read the last row.</source>
        <translation>Treibe die Lichter nach unten und lies die letzte Zeile.</translation>
    </message>
    <message>
        <source>Open Sky</source>
        <translation>Freier Himmel</translation>
    </message>
    <message>
        <source>Play as if the top row were locked: press below each lit light, row by row. That is a chase.</source>
        <translation>Spiele, als wäre die oberste Zeile gesperrt: Drücke Zeile für Zeile unter jedem hellen Licht. Das ist eine Jagd.</translation>
    </message>
    <message>
        <source>One Key</source>
        <translation>Ein Schlüssel</translation>
    </message>
    <message>
        <source>Another Key</source>
        <translation>Noch ein Schlüssel</translation>
    </message>
    <message>
        <source>Each top button leaves a last row of its own. Your table keeps those that you have met.</source>
        <translation>Jede obere Taste hinterlässt ihre eigene letzte Zeile. Deine Tabelle behält die, denen du begegnet bist.</translation>
    </message>
    <message>
        <source>Which Key?</source>
        <translation>Welcher Schlüssel?</translation>
    </message>
    <message>
        <source>Both Keys</source>
        <translation>Beide Schlüssel</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>Spiegelbild</translation>
    </message>
    <message>
        <source>A mirrored last row needs the mirrored key.</source>
        <translation>Eine gespiegelte letzte Zeile braucht den gespiegelten Schlüssel.</translation>
    </message>
    <message>
        <source>The Middle Key</source>
        <translation>Der mittlere Schlüssel</translation>
    </message>
    <message>
        <source>To learn what a key does, press it on a chased board, chase again, and see what has changed.</source>
        <translation>Um zu lernen, was ein Schlüssel tut, drücke ihn nach einer Jagd, jage noch einmal und sieh, was sich geändert hat.</translation>
    </message>
    <message>
        <source>No Locks</source>
        <translation>Keine Sperren</translation>
    </message>
    <message>
        <source>Three keys, alone or together, clear every last row that a solvable 5 × 5 leaves. There are seven.</source>
        <translation>Drei Schlüssel, allein oder zusammen, löschen jede letzte Zeile eines lösbaren 5 × 5. Es gibt sieben.</translation>
    </message>
    <message>
        <source>Small Print</source>
        <translation>Kleingedrucktes</translation>
    </message>
    <message>
        <source>Every size has a table of its own. Start this one from nothing.</source>
        <translation>Jede Größe hat ihre eigene Tabelle. Beginne diese bei null.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Two lights can say what neither does alone.</source>
        <translation>Zwei Lichter verraten, was keines allein verrät.</translation>
    </message>
    <message>
        <source>Odd One Out</source>
        <translation>Die Ausnahme</translation>
    </message>
    <message>
        <source>The first two lights share all their buttons but one. If they differ, that one must be pressed.</source>
        <translation>Die ersten beiden Lichter teilen alle Tasten bis auf eine. Sind sie verschieden, muss diese gedrückt werden.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>Nachbarn</translation>
    </message>
    <message>
        <source>No light has a last button yet. Look for a pair along an edge, beside a lock.</source>
        <translation>Noch hat kein Licht eine letzte Taste. Suche ein Paar am Rand, neben einer Sperre.</translation>
    </message>
    <message>
        <source>Across the Corner</source>
        <translation>Über Eck</translation>
    </message>
    <message>
        <source>A pair need not be side by side. Lights that touch at a corner share two buttons.</source>
        <translation>Ein Paar muss nicht nebeneinander liegen. Lichter, die sich an einer Ecke berühren, teilen zwei Tasten.</translation>
    </message>
    <message>
        <source>Second Breath</source>
        <translation>Zweiter Atem</translation>
    </message>
    <message>
        <source>Go by last buttons until they run out. One pair then gets them going again.</source>
        <translation>Folge den letzten Tasten, bis sie ausgehen. Ein Paar bringt sie dann wieder in Gang.</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>Trittsteine</translation>
    </message>
    <message>
        <source>Sometimes a pair leads only to the next pair.</source>
        <translation>Manchmal führt ein Paar nur zum nächsten Paar.</translation>
    </message>
    <message>
        <source>Close Quarters</source>
        <translation>Auf engem Raum</translation>
    </message>
    <message>
        <source>On a hexagon, neighbours share four buttons, so pairs need few locks.</source>
        <translation>Auf einem Sechseck teilen Nachbarn vier Tasten, also brauchen Paare wenige Sperren.</translation>
    </message>
    <message>
        <source>The Long Haul</source>
        <translation>Langstrecke</translation>
    </message>
    <message>
        <source>On a large board, cross out as you go. Your marks are your memory.</source>
        <translation>Streiche auf einem großen Brett unterwegs durch. Deine Merkzeichen sind dein Gedächtnis.</translation>
    </message>
    <message>
        <source>Quiet Patterns</source>
        <translation>Stille Muster</translation>
    </message>
    <message>
        <source>Presses that change nothing are the way to par.</source>
        <translation>Drücke, die nichts ändern, sind der Weg zum Par.</translation>
    </message>
    <message>
        <source>Nothing Happens</source>
        <translation>Nichts passiert</translation>
    </message>
    <message>
        <source>Three Columns</source>
        <translation>Drei Spalten</translation>
    </message>
    <message>
        <source>On 5 × 5, columns 1, 3 and 5 without the middle row are quiet. Chase in pencil, and then flip those twelve marks.</source>
        <translation>Auf 5 × 5 sind die Spalten 1, 3 und 5 ohne die mittlere Zeile still. Jage mit Bleistift und kehre dann diese zwölf Merkzeichen um.</translation>
    </message>
    <message>
        <source>Three Rows</source>
        <translation>Drei Zeilen</translation>
    </message>
    <message>
        <source>Turned on its side, a quiet pattern is still quiet. It saves presses where you have marked more than half of it.</source>
        <translation>Auf die Seite gedreht bleibt ein stilles Muster still. Es spart Drücke, wo du mehr als die Hälfte davon markiert hast.</translation>
    </message>
    <message>
        <source>Both at Once</source>
        <translation>Beide zugleich</translation>
    </message>
    <message>
        <source>Neither of the two shortens this chase. Both together do.</source>
        <translation>Keines der beiden verkürzt diese Jagd. Beide zusammen schon.</translation>
    </message>
    <message>
        <source>Best of Four</source>
        <translation>Die beste von vier</translation>
    </message>
    <message>
        <source>A 5 × 5 that can be solved has four solutions. Find one, count all four, and press only the shortest.</source>
        <translation>Ein lösbares 5 × 5 hat vier Lösungen. Finde eine, zähle alle vier und drücke nur die kürzeste.</translation>
    </message>
    <message>
        <source>From here on, repeats are limited: pressing a button again only cancels its first press. Try things out in pencil (V).</source>
        <translation>Ab hier sind Wiederholungen begrenzt: Ein zweiter Druck hebt nur den ersten auf. Probiere mit Bleistift (V).</translation>
    </message>
    <message>
        <source>Once a row is dark, the next one is your roof. A forced press is right even if it lights more than it puts out.</source>
        <translation>Ist eine Zeile dunkel, ist die nächste dein Dach. Ein erzwungener Druck ist richtig, auch wenn er mehr anzündet als löscht.</translation>
    </message>
    <message>
        <source>Start from the locks, and work away from them. A folded corner shows that a button has had its press.</source>
        <translation>Beginne bei den Sperren und arbeite dich von dort weg. Ein Eselsohr zeigt, dass eine Taste schon gedrückt ist.</translation>
    </message>
    <message>
        <source>This chase leaves lights in the last row. The free top button is the key: press it, and chase again.</source>
        <translation>Diese Jagd lässt Lichter in der letzten Zeile. Die freie Taste oben ist der Schlüssel: Drücke sie und jage noch einmal.</translation>
    </message>
    <message>
        <source>Chase in pencil (V), and look the last row up in your table. Marks that cancel cost nothing: that is the way to par.</source>
        <translation>Jage mit Bleistift (V) und schlage die letzte Zeile in deiner Tabelle nach. Was sich aufhebt, kostet so nichts: Das ist der Weg zum Par.</translation>
    </message>
    <message>
        <source>This last row is the two that you know, laid over each other. A light that is in both goes dark.</source>
        <translation>Diese letzte Zeile sind die beiden, die du kennst, übereinandergelegt. Ein Licht, das in beiden ist, wird dunkel.</translation>
    </message>
    <message>
        <source>The first two lights agree, so their extra button would part them. Cross it out, and go on from there.</source>
        <translation>Die ersten beiden Lichter sind gleich, also würde ihre zusätzliche Taste sie trennen. Streiche sie durch und mach von dort weiter.</translation>
    </message>
    <message>
        <source>Chase in pencil. Then mark the two middle top buttons and chase again: solved as well! What you added is a quiet pattern.</source>
        <translation>Jage mit Bleistift. Markiere dann die beiden mittleren Tasten oben und jage noch einmal: auch gelöst! Was dazukam, ist ein stilles Muster.</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 von %Ln Stern</numerusform>
            <numerusform>%L1 von %Ln Sternen</numerusform>
        </translation>
    </message>
    <message>
        <source>par %L1 · begun</source>
        <translation>Par %L1 · läuft</translation>
    </message>
    <message>
        <source>par %L1 · best %L2</source>
        <translation>Par %L1 · du %L2</translation>
    </message>
    <message>
        <source>par %L1 · %2</source>
        <translation>Par %L1 · %2</translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>‹ All chapters</source>
        <translation>‹ Alle Kapitel</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1 %2.</translation>
    </message>
    <message>
        <source>Pick a chapter. You have %1.</source>
        <translation>Wähle ein Kapitel. Du hast %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
    <message>
        <source>fewest: %1</source>
        <translation>wenigste: %1</translation>
    </message>
    <message>
        <source>fastest: %1</source>
        <translation>schnellste Zeit: %1</translation>
    </message>
    <message>
        <source>Make a pack…</source>
        <translation>Paket erstellen…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Entfernen…</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Paket öffnen…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>The path: one technique after another</source>
        <translation>Der Weg: eine Technik nach der anderen</translation>
    </message>
    <message>
        <source>Side branches: other shapes and rules</source>
        <translation>Abzweige: andere Formen und Regeln</translation>
    </message>
    <message>
        <source>Practice: patterns, by par</source>
        <translation>Übung: Muster, nach Par</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPlace</name>
    <message>
        <source>Continue the &amp;Levels</source>
        <translation>&amp;Level fortsetzen</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>Angefangene S&amp;piele</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>L&amp;evels</source>
        <translation>Le&amp;vel</translation>
    </message>
    <message>
        <source>Games that you leave unfinished wait here</source>
        <translation>Hier warten Spiele, die du nicht beendet hast</translation>
    </message>
    <message>
        <source>Every level is open, and every par is proven</source>
        <translation>Jedes Level ist offen, und jedes Par ist bewiesen</translation>
    </message>
    <message>
        <source>Copy the &amp;Daily Result</source>
        <translation>Tagesergebni&amp;s kopieren</translation>
    </message>
    <message>
        <source>Copied your result. It gives nothing away.</source>
        <translation>Dein Ergebnis ist kopiert. Es verrät nichts.</translation>
    </message>
    <message>
        <source>Older: %L1 to %L2</source>
        <translation>Ältere: %L1 bis %L2</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <translation>&amp;Tagesrätsel</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>&amp;Klassisch</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Form</translation>
    </message>
    <message>
        <source>&amp;Logic</source>
        <translation>&amp;Logik</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
</context>
<context>
    <name>lightsout::MainWindow</name>
    <message>
        <source>A puzzle game and solver.</source>
        <translation>Ein Rätselspiel mit Löser.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>A saved game, or a board in any other format.</source>
        <translation>Ein Spielstand oder ein Brett in einem anderen Format.</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[DATEI]</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>&amp;Löser</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>There is no sound, since Qt Multimedia is not installed.</source>
        <translation>Es gibt keinen Ton, da Qt Multimedia nicht installiert ist.</translation>
    </message>
    <message>
        <source>Some of this puzzle is only assumed</source>
        <translation>Manches an diesem Rätsel ist nur angenommen</translation>
    </message>
    <message>
        <source>--corners takes X0,Y0,X1,Y1 for the board&apos;s top left and bottom right, or eight numbers for its four corners.</source>
        <translation>--corners nimmt X0,Y0,X1,Y1 für die Ecken oben links und unten rechts, oder acht Zahlen für alle vier Ecken des Bretts.</translation>
    </message>
    <message>
        <source>--order needs --corners, and that needs --follow.</source>
        <translation>--order braucht --corners, und das braucht --follow.</translation>
    </message>
    <message>
        <source>--follow takes its board from the screen, and not from a file.</source>
        <translation>--follow nimmt sein Brett vom Bildschirm, nicht aus einer Datei.</translation>
    </message>
    <message>
        <source>Follow another game on the screen.</source>
        <translation>Einem anderen Spiel auf dem Bildschirm folgen.</translation>
    </message>
    <message>
        <source>With --follow: the board&apos;s outer edge, in screen pixels.</source>
        <translation>Mit --follow: der äußere Rand des Bretts, in Bildschirmpixeln.</translation>
    </message>
    <message>
        <source>With --corners: a light that has the winning colour, such as r1c1, and then any of each further state.</source>
        <translation>Mit --corners: ein Licht in der Gewinnfarbe, etwa r1c1, und dann je eines für jeden weiteren Zustand.</translation>
    </message>
    <message>
        <source>LIGHTS</source>
        <translation>LICHTER</translation>
    </message>
    <message>
        <source>Ex&amp;port and Print</source>
        <translation>E&amp;xportieren und drucken</translation>
    </message>
</context>
<context>
    <name>lightsout::MatchPage</name>
    <message>
        <source>‹ Start over</source>
        <translation>‹ Von vorn</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Board in the screenshot</source>
        <translation>Brett im Bildschirmfoto</translation>
    </message>
    <message>
        <source>From your screenshot</source>
        <translation>Aus deinem Bildschirmfoto</translation>
    </message>
    <message>
        <source>Name this game…</source>
        <translation>Spiel benennen…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Kept in My games, on Solve&apos;s first page</source>
        <translation>Unter „Meine Spiele“ auf der ersten Seite von „Lösen“ gespeichert</translation>
    </message>
    <message>
        <source>Follow my game</source>
        <translation>Meinem Spiel folgen</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixLesson</name>
    <message>
        <source>Replay my moves shuffled</source>
        <translation>Gemischt abspielen</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>Die Reihenfolge ist egal</translation>
    </message>
    <message>
        <source>Numbers add up to the same in any order, so presses do too. Watch your moves being made again in a random order.</source>
        <translation>Zahlen ergeben in jeder Reihenfolge dieselbe Summe, Tastendrücke also auch. Sieh zu, wie deine Züge in zufälliger Reihenfolge noch einmal gemacht werden.</translation>
    </message>
    <message>
        <source>The same %1 in another order, and the very same board.</source>
        <translation>%1 in anderer Reihenfolge, und genau dasselbe Brett.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Taste</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Kopiert.</translation>
    </message>
    <message>
        <source>The &amp;Whole Sum</source>
        <translation>&amp;Die ganze Summe</translation>
    </message>
    <message>
        <source>The &amp;Board</source>
        <translation>Das &amp;Brett</translation>
    </message>
    <message>
        <source>The &amp;Press</source>
        <translation>Der &amp;Tastendruck</translation>
    </message>
    <message>
        <source>The Board &amp;After the Press</source>
        <translation>Das Brett &amp;nach dem Tastendruck</translation>
    </message>
    <message>
        <source>The &amp;Initial Board</source>
        <translation>Das &amp;Startbrett</translation>
    </message>
    <message>
        <source>&amp;My Presses So Far</source>
        <translation>&amp;Meine bisherigen Tastendrücke</translation>
    </message>
    <message>
        <source>The &amp;Solution</source>
        <translation>Die &amp;Lösung</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>Als LaTeX kopieren</translation>
    </message>
    <message>
        <source>Write 1 for a light that is on and 0 for one that is off, and the board is a matrix. A press is a matrix too, with a 1 for each light that it changes. To press is to add the two, where 1 + 1 = 0. That is adding modulo 2.</source>
        <translation>Schreib 1 für ein Licht, das an ist, und 0 für eines, das aus ist, und das Brett ist eine Matrix. Auch ein Tastendruck ist eine Matrix, mit einer 1 für jedes Licht, das er ändert. Drücken heißt, beide zu addieren, wobei 1&#xa0;+&#xa0;1&#xa0;=&#xa0;0 ist. Das ist Addition modulo 2.</translation>
    </message>
    <message>
        <source>This is the press at %1. Point at another button to see its sum.</source>
        <translation>Das ist der Tastendruck in %1. Zeig auf eine andere Taste, um ihre Summe zu sehen.</translation>
    </message>
    <message>
        <source>Shown: rows %L1 to %L2, columns %L3 to %L4.</source>
        <translation>Zu sehen: Zeilen %L1 bis %L2, Spalten %L3 bis %L4.</translation>
    </message>
    <message>
        <source>Press at least two different buttons first.</source>
        <translation>Drück zuerst mindestens zwei verschiedene Tasten.</translation>
    </message>
    <message>
        <source>Write down each light&apos;s number, and the board is a matrix. A press is a matrix too, with what it adds to each light. To press is to add the two, where %L1 + 1 = 0. That is adding modulo %L2.</source>
        <translation>Schreib die Zahl jedes Lichts auf, und das Brett ist eine Matrix. Auch ein Tastendruck ist eine Matrix, mit dem, was er zu jedem Licht addiert. Drücken heißt, beide zu addieren, wobei %L1 + 1 = 0 ist. Das ist Addition modulo %L2.</translation>
    </message>
    <message>
        <source>The order matters here</source>
        <translation>Hier zählt die Reihenfolge</translation>
    </message>
    <message>
        <source>Presses add up to the same in any order, but these rules allow only some orders. So your moves cannot be replayed shuffled.</source>
        <translation>Tastendrücke ergeben in jeder Reihenfolge dieselbe Summe, aber diese Regeln erlauben nur manche Reihenfolgen. Deine Züge lassen sich daher nicht gemischt abspielen.</translation>
    </message>
    <message>
        <source>The &amp;Goal</source>
        <translation>Das &amp;Ziel</translation>
    </message>
</context>
<context>
    <name>lightsout::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>rückgängig</translation>
    </message>
    <message>
        <source>cancels %L1</source>
        <translation>hebt %L1 auf</translation>
    </message>
    <message>
        <source>cancelled by %L1</source>
        <translation>aufgehoben von %L1</translation>
    </message>
    <message>
        <source>◆ led away</source>
        <translation>◆ Umweg</translation>
    </message>
    <message>
        <source>◇ no closer</source>
        <translation>◇ nicht näher</translation>
    </message>
</context>
<context>
    <name>lightsout::MovesPanel</name>
    <message>
        <source>Remove repeats</source>
        <translation>Wiederholungen entfernen</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln repeat(s)</source>
        <translation>
            <numerusform>%1, %Ln Wiederholung</numerusform>
            <numerusform>%1, %Ln Wiederholungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move to go back to it. Where repeats are limited, they stand once the board is cleared.</source>
        <translation>Klick auf einen Zug, um dorthin zurückzugehen. Sind Wiederholungen begrenzt, bleiben sie stehen, sobald das Brett gelöst ist.</translation>
    </message>
    <message>
        <source>Click a move to go back to it. To plan ahead, right-click lights or press M for pencil marks.</source>
        <translation>Klick auf einen Zug, um dorthin zurückzugehen. Zum Vorausplanen setzt du mit Rechtsklick oder M Merkzeichen.</translation>
    </message>
    <message>
        <source>Click a move to go back to it.</source>
        <translation>Klicke auf einen Zug, um zu ihm zurückzukehren.</translation>
    </message>
</context>
<context>
    <name>lightsout::Names</name>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Your puzzle</source>
        <translation>Dein Rätsel</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>Level %L1</translation>
    </message>
    <message>
        <source>Daily, %1</source>
        <translation>Tagesrätsel %1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation>d.M.</translation>
    </message>
    <message>
        <source>No limit on repeats</source>
        <translation>Beliebig viele Wiederholungen</translation>
    </message>
    <message>
        <source>No repeats allowed</source>
        <translation>Keine Wiederholungen erlaubt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s) allowed</source>
        <translation>
            <numerusform>%Ln Wiederholung erlaubt</numerusform>
            <numerusform>%Ln Wiederholungen erlaubt</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>Classic: 5 × 5</source>
        <translation>Klassisch: 5 × 5</translation>
    </message>
    <message>
        <source>Mini: 4 × 4, wrapped</source>
        <translation>Mini: 4 × 4, Ränder verbunden</translation>
    </message>
    <message>
        <source>Deluxe: 6 × 6</source>
        <translation>Deluxe: 6 × 6</translation>
    </message>
    <message>
        <source>2000: 5 × 5, three states</source>
        <translation>2000: 5 × 5, drei Zustände</translation>
    </message>
    <message>
        <source>Merlin: 3 × 3, its own wiring</source>
        <translation>Merlin: 3 × 3, eigene Verdrahtung</translation>
    </message>
    <message>
        <source>XL-25: 5 × 5, knight&apos;s moves</source>
        <translation>XL-25: 5 × 5, Springerzüge</translation>
    </message>
    <message>
        <source>Ring: one wrapped row</source>
        <translation>Ring: eine geschlossene Zeile</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Diagonal cross</source>
        <translation>Diagonalkreuz</translation>
    </message>
    <message>
        <source>3 × 3 square</source>
        <translation>3 × 3-Quadrat</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>Springerzüge</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>Zeile und Spalte</translation>
    </message>
    <message>
        <source>Wired button by button</source>
        <translation>Einzeln verdrahtet</translation>
    </message>
    <message>
        <source>Custom mask</source>
        <translation>Eigene Maske</translation>
    </message>
    <message>
        <source>classic rules</source>
        <translation>klassische Regeln</translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln Zustand</numerusform>
            <numerusform>%Ln Zustände</numerusform>
        </translation>
    </message>
    <message>
        <source>wrapped</source>
        <translation>Ränder verbunden</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hole(s)</source>
        <translation>
            <numerusform>%Ln Loch</numerusform>
            <numerusform>%Ln Löcher</numerusform>
        </translation>
    </message>
    <message>
        <source>Hexagon: 19 lights</source>
        <translation>Sechseck: 19 Lichter</translation>
    </message>
    <message>
        <source>Cube: 3 × 3 on each face</source>
        <translation>Würfel: 3 × 3 je Fläche</translation>
    </message>
    <message>
        <source>Orbix: 12 faces, all on</source>
        <translation>Orbix: 12 Flächen, alle an</translation>
    </message>
    <message>
        <source>Arrows: 3 × 3, all up</source>
        <translation>Pfeile: 3 × 3, alle nach oben</translation>
    </message>
    <message>
        <source>Statues: a row, all the same</source>
        <translation>Statuen: eine Reihe, alle gleich</translation>
    </message>
    <message>
        <source>Lockbox: 5 × 5, all the same</source>
        <translation>Lockbox: 5 × 5, alle gleich</translation>
    </message>
    <message>
        <source>Alien Tiles: 7 × 7, row and column</source>
        <translation>Alien Tiles: 7 × 7, Zeile und Spalte</translation>
    </message>
    <message>
        <source>Clocks: 3 × 3, its own wiring</source>
        <translation>Uhren: 3 × 3, eigene Verdrahtung</translation>
    </message>
    <message>
        <source>Any light</source>
        <translation>Jedes Licht</translation>
    </message>
    <message>
        <source>Lit lights only</source>
        <translation>Nur leuchtende</translation>
    </message>
    <message>
        <source>Lit and dark in turn</source>
        <translation>Hell und dunkel im Wechsel</translation>
    </message>
    <message>
        <source>up</source>
        <comment>an arrow</comment>
        <translation>oben</translation>
    </message>
    <message>
        <source>right</source>
        <comment>an arrow</comment>
        <translation>rechts</translation>
    </message>
    <message>
        <source>down</source>
        <comment>an arrow</comment>
        <translation>unten</translation>
    </message>
    <message>
        <source>left</source>
        <comment>an arrow</comment>
        <translation>links</translation>
    </message>
    <message>
        <source>off</source>
        <comment>a light</comment>
        <translation>aus</translation>
    </message>
    <message>
        <source>on</source>
        <comment>a light</comment>
        <translation>an</translation>
    </message>
    <message>
        <source>state %L1</source>
        <translation>Zustand %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked</source>
        <translation>
            <numerusform>%Ln gesperrt</numerusform>
            <numerusform>%Ln gesperrt</numerusform>
        </translation>
    </message>
    <message>
        <source>lit only</source>
        <translation>nur leuchtende</translation>
    </message>
    <message>
        <source>alternating</source>
        <translation>abwechselnd</translation>
    </message>
    <message>
        <source>ring of %L1</source>
        <translation>Ring aus %L1</translation>
    </message>
    <message>
        <source>light %L1</source>
        <translation>Licht %L1</translation>
    </message>
    <message>
        <source>As numbers: %1.</source>
        <translation>Als Zahlen: %1.</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Alle aus</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Alle an</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>Level %1: %2</translation>
    </message>
    <message>
        <source>Daily shape, %1</source>
        <translation>Form des Tages, %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>%Ln Ring</numerusform>
            <numerusform>%Ln Ringe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln plate(s)</source>
        <translation>
            <numerusform>%Ln Platte</numerusform>
            <numerusform>%Ln Platten</numerusform>
        </translation>
    </message>
    <message>
        <source>position %L1</source>
        <translation>Stellung %L1</translation>
    </message>
    <message>
        <source>All in the middle</source>
        <translation>Alle in der Mitte</translation>
    </message>
    <message>
        <source>All at the top</source>
        <translation>Alle oben</translation>
    </message>
    <message>
        <source>All at %1</source>
        <translation>Alle auf %1</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>beide Richtungen</translation>
    </message>
    <message>
        <source>ends stop</source>
        <translation>mit Anschlag</translation>
    </message>
    <message>
        <source>buttons that set</source>
        <translation>setzende Tasten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s) not counted</source>
        <translation>
            <numerusform>%Ln Licht zählt nicht</numerusform>
            <numerusform>%Ln Lichter zählen nicht</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily logic, %1</source>
        <translation>Tageslogik, %1</translation>
    </message>
</context>
<context>
    <name>lightsout::NamesDialog</name>
    <message>
        <source>&amp;States</source>
        <translation>&amp;Zustände</translation>
    </message>
    <message>
        <source>&amp;Lights</source>
        <translation>&amp;Lichter</translation>
    </message>
    <message>
        <source>Le&amp;vers</source>
        <translation>&amp;Hebel</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Put commas between the names. States go in the order of a press, and lights row by row. An empty list means no names.</source>
        <translation>Setz Kommas zwischen die Namen. Zustände stehen in der Reihenfolge eines Tastendrucks, Lichter Zeile für Zeile. Eine leere Liste heißt: keine Namen.</translation>
    </message>
    <message numerus="yes">
        <source>One list has %Ln name(s), but needs %L1.</source>
        <translation>
            <numerusform>Eine Liste hat %Ln Namen, braucht aber %L1.</numerusform>
            <numerusform>Eine Liste hat %Ln Namen, braucht aber %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::NewGameDialog</name>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>Größe und Regeln</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Repeated presses</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Klassische Regeln</translation>
    </message>
    <message>
        <source>As on screen: %1</source>
        <translation>Wie jetzt: %1</translation>
    </message>
    <message>
        <source>Exact &amp;par</source>
        <translation>Genaues &amp;Par</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>No &amp;guessing: a few locks let every press be worked out</source>
        <translation>&amp;Ohne Raten: Ein paar Sperren machen jeden Druck herleitbar</translation>
    </message>
    <message>
        <source>Easy and Medium need only last buttons. Hard and Expert need pairs too.</source>
        <translation>Leicht und Mittel brauchen nur letzte Tasten. Schwer und Experte brauchen auch Paare.</translation>
    </message>
    <message>
        <source>All-on fractal</source>
        <translation>Alles-an-Fraktal</translation>
    </message>
    <message>
        <source>Par is the fewest presses that solve a puzzle. Easy to Expert pick a par that suits the size.</source>
        <translation>Das Par ist die kleinste Zahl von Zügen, die ein Rätsel löst. Jede Schwierigkeit wählt eines, das zur Größe passt.</translation>
    </message>
</context>
<context>
    <name>lightsout::OwnSettings</name>
    <message>
        <source>Single presses</source>
        <translation>Einzelzüge</translation>
    </message>
    <message>
        <source>Chased rows</source>
        <translation>Lichterjagd</translation>
    </message>
    <message>
        <source>A move is a press in the top row, chased down the board</source>
        <translation>Ein Zug ist ein Druck in der obersten Zeile, bis unten durchgejagt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Kind of move</source>
        <translation>Zugart</translation>
    </message>
    <message>
        <source>Poke after</source>
        <translation>Stoß nach</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln discard(s)</source>
        <translation>
            <numerusform>%Ln Fehlzug</numerusform>
            <numerusform>%Ln Fehlzügen</numerusform>
        </translation>
    </message>
    <message>
        <source>Presses in a poke</source>
        <translation>Züge je Stoß</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Abkühlung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>After each cycle the temperature is multiplied by this</source>
        <translation>Nach jedem Zyklus wird die Temperatur hiermit multipliziert</translation>
    </message>
</context>
<context>
    <name>lightsout::PackActions</name>
    <message>
        <source>None of its levels can be played.</source>
        <translation>Keines seiner Level ist spielbar.</translation>
    </message>
    <message>
        <source>&amp;Make a Pack…</source>
        <translation>Pa&amp;ket erstellen…</translation>
    </message>
    <message>
        <source>Add the Puzzle to My Pac&amp;k…</source>
        <translation>Rätsel zu &amp;meinem Paket hinzufügen…</translation>
    </message>
    <message>
        <source>Print or Sa&amp;ve as PDF…</source>
        <translation>&amp;Drucken oder als PDF speichern…</translation>
    </message>
    <message>
        <source>The pack that you are making, “%1”, is not saved.</source>
        <translation>Das Paket, an dem du arbeitest, „%1“, ist nicht gespeichert.</translation>
    </message>
    <message>
        <source>Only one pack can be edited at a time.</source>
        <translation>Es lässt sich nur ein Paket auf einmal bearbeiten.</translation>
    </message>
    <message>
        <source>&amp;Go on with it</source>
        <translation>Damit &amp;weitermachen</translation>
    </message>
    <message>
        <source>&amp;Discard it</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Remove “%1” from your levels?</source>
        <translation>„%1“ aus deinen Leveln entfernen?</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Saved “%1”. A friend can open or drop that file.</source>
        <translation>„%1“ ist gespeichert. Andere können diese Datei öffnen oder ins Fenster ziehen.</translation>
    </message>
    <message>
        <source>Checking the pack…</source>
        <translation>Das Paket wird geprüft…</translation>
    </message>
    <message>
        <source>The pack could not be added.</source>
        <translation>Das Paket konnte nicht hinzugefügt werden.</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>„%1“ konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The pack was added, but not all of it was right.</source>
        <translation>Das Paket wurde hinzugefügt, aber nicht alles darin stimmte.</translation>
    </message>
    <message>
        <source>Your levels have another pack called “%1”.</source>
        <translation>Unter deinen Leveln gibt es ein anderes Paket namens „%1“.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>&amp;Beide behalten</translation>
    </message>
    <message>
        <source>Its levels are gone unless you have its file. Its stars are kept, and come back if you open that again.</source>
        <translation>Seine Level sind weg, wenn du seine Datei nicht hast. Seine Sterne bleiben erhalten und kommen zurück, wenn du sie wieder öffnest.</translation>
    </message>
    <message>
        <source>The new one has all of its puzzles, and they keep their stars. Replacing it changes only the names and the order, and adds any further levels.</source>
        <translation>Das neue enthält alle seine Rätsel, und sie behalten ihre Sterne. Das Ersetzen ändert nur die Namen und die Reihenfolge und fügt weitere Level hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>If you replace it, you lose %Ln level(s) that the new one lacks:</source>
        <translation>
            <numerusform>Wenn du es ersetzt, verlierst du %Ln Level, das dem neuen fehlt:</numerusform>
            <numerusform>Wenn du es ersetzt, verlierst du %Ln Level, die dem neuen fehlen:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::PackCheck</name>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Level %1, “%2”,</source>
        <translation>Level %1, „%2“,</translation>
    </message>
    <message>
        <source>%1 is too large for a level, and was left out.</source>
        <translation>%1 ist zu groß für ein Level und wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1 is solved from the start, and was left out.</source>
        <translation>%1 ist von Anfang an gelöst und wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1 is impossible, and was left out.</source>
        <translation>%1 ist unlösbar und wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1 has no par that could be proven in time, and was left out.</source>
        <translation>%1 hat kein Par, das sich rechtzeitig beweisen ließ, und wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1 repeats level %2, and was left out.</source>
        <translation>%1 wiederholt Level %2 und wurde weggelassen.</translation>
    </message>
    <message>
        <source>%1 has par %2, and not %3 as the file says.</source>
        <translation>%1 hat Par %2 und nicht %3, wie die Datei sagt.</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>Das Rätsel</translation>
    </message>
    <message>
        <source>Pasted puzzle %L1</source>
        <translation>Das eingefügte Rätsel %L1</translation>
    </message>
</context>
<context>
    <name>lightsout::PackDialog</name>
    <message>
        <source>par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>Mein Paket</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>Make a Pack</source>
        <translation>Paket erstellen</translation>
    </message>
    <message>
        <source>&amp;Add the puzzle on screen</source>
        <translation>Gezeigtes Rätsel &amp;hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Paste share codes</source>
        <translation>&amp;Codes einfügen</translation>
    </message>
    <message>
        <source>Start a ne&amp;w pack</source>
        <translation>&amp;Neues Paket beginnen</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>Als Datei &amp;speichern…</translation>
    </message>
    <message>
        <source>Close this to play or set up the next puzzle: your pack waits here. %1 adds the puzzle on screen.</source>
        <translation>Schließe dies, um das nächste Rätsel zu spielen oder aufzubauen: Dein Paket wartet hier. %1 fügt das gezeigte Rätsel hinzu.</translation>
    </message>
    <message>
        <source>The chosen level</source>
        <translation>Das gewählte Level</translation>
    </message>
    <message>
        <source>Name of the level</source>
        <translation>Name des Levels</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Auf</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>A&amp;b</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s).</source>
        <translation>
            <numerusform>%Ln Level hinzugefügt.</numerusform>
            <numerusform>%Ln Level hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Proving the par…</source>
        <translation>Das Par wird bewiesen…</translation>
    </message>
    <message>
        <source>Start a new pack?</source>
        <translation>Ein neues Paket beginnen?</translation>
    </message>
    <message>
        <source>This one is gone unless you have saved it as a file.</source>
        <translation>Dieses ist dann weg, außer du hast es als Datei gespeichert.</translation>
    </message>
    <message>
        <source>Save the Pack</source>
        <translation>Paket speichern</translation>
    </message>
    <message>
        <source>Packs of levels (%1)</source>
        <translation>Levelpakete (%1)</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>Es wurde nichts hinzugefügt.</translation>
    </message>
    <message>
        <source>Code %L1 was left out. %2</source>
        <translation>Code %L1 wurde ausgelassen. %2</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureAdvice</name>
    <message>
        <source>Any one colour</source>
        <translation>Irgendeine Farbe</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>Alle %1</translation>
    </message>
    <message>
        <source>The board looks cut off by the picture&apos;s edge. Take a screenshot of all of it. If this is all, drag a box around it.</source>
        <translation>Das Brett scheint vom Bildrand abgeschnitten zu sein. Mach ein Bildschirmfoto vom ganzen Brett. Wenn das alles ist, ziehe einen Rahmen darum.</translation>
    </message>
    <message>
        <source>Drag a box around the board, or move its corners onto it.</source>
        <translation>Ziehe einen Rahmen um das Brett, oder schiebe die Ecken darauf.</translation>
    </message>
    <message>
        <source>Is this the board? If not, drag a box around it, or choose “Fix the grid”.</source>
        <translation>Ist das das Brett? Wenn nicht, ziehe einen Rahmen darum, oder wähle „Raster korrigieren“.</translation>
    </message>
    <message>
        <source>All the lights look the same. If they differ in your game, click them, or choose “Fix the grid”.</source>
        <translation>Alle Lichter sehen gleich aus. Wenn sie in deinem Spiel verschieden sind, klicke sie an, oder wähle „Raster korrigieren“.</translation>
    </message>
    <message>
        <source>Some lights were hard to read. Click any whose dot is wrong, or choose “Fix the grid”.</source>
        <translation>Manche Lichter waren schwer zu lesen. Klicke die mit falschem Punkt an, oder wähle „Raster korrigieren“.</translation>
    </message>
    <message>
        <source>Click any tile whose dot has the wrong colour.</source>
        <translation>Klicke jedes Feld an, dessen Punkt die falsche Farbe hat.</translation>
    </message>
    <message>
        <source>Choose which colour wins.</source>
        <translation>Wähle, welche Farbe gewinnt.</translation>
    </message>
    <message>
        <source>It looks like a game from before, and has that one&apos;s goal.</source>
        <translation>Es sieht aus wie ein früheres Spiel und hat dessen Ziel.</translation>
    </message>
    <message>
        <source>It looks like “%1”, and has that game&apos;s goal.</source>
        <translation>Es sieht aus wie „%1“ und hat dessen Ziel.</translation>
    </message>
    <message>
        <source>The screenshot was taken as the press of %1.</source>
        <translation>Das Bildschirmfoto gilt als Druck auf %1.</translation>
    </message>
    <message>
        <source>The screenshot was taken as a new puzzle of the same game, and not as the press of %1.</source>
        <translation>Das Bildschirmfoto gilt als neues Rätsel desselben Spiels, nicht als Druck auf %1.</translation>
    </message>
    <message>
        <source>The lights follow the screenshot. Its change was not taken as the press of %1.</source>
        <translation>Die Lichter folgen dem Bildschirmfoto. Seine Änderung wurde nicht als Druck auf %1 gewertet.</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureEditor</name>
    <message>
        <source>A board in a picture may have up to %L1 rows and columns.</source>
        <translation>Ein Brett in einem Bild darf bis zu %L1 Zeilen und Spalten haben.</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureView</name>
    <message>
        <source>First corner</source>
        <translation>Erste Ecke</translation>
    </message>
    <message>
        <source>Second corner</source>
        <translation>Zweite Ecke</translation>
    </message>
    <message>
        <source>Third corner</source>
        <translation>Dritte Ecke</translation>
    </message>
    <message>
        <source>Fourth corner</source>
        <translation>Vierte Ecke</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayArea</name>
    <message>
        <source>%1+wheel zooms. The wheel or %2+drag pans.</source>
        <translation>%1+Mausrad zoomt. Mausrad oder %2+Ziehen verschiebt.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>Mehr Hilfe</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message numerus="yes">
        <source>Hint, which costs %n star(s)</source>
        <translation>
            <numerusform>Tipp, der %n Stern kostet</numerusform>
            <numerusform>Tipp, der %n Sterne kostet</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with level 1</source>
        <translation>Mit Level 1 beginnen</translation>
    </message>
    <message>
        <source>The next press, the whole solution, or playing it out</source>
        <translation>Der nächste Druck, die ganze Lösung oder das Vorspielen</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Bleistift</translation>
    </message>
    <message>
        <source>Press my marks</source>
        <translation>Merkzeichen drücken</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPlace</name>
    <message>
        <source>A game can have at most %L1 moves. Undo, remove repeats or restart.</source>
        <translation>Ein Spiel kann höchstens %L1 Züge haben. Nimm Züge zurück, entferne Wiederholungen oder beginne neu.</translation>
    </message>
    <message>
        <source>No new puzzle could be dealt.</source>
        <translation>Es konnte kein neues Rätsel erzeugt werden.</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle</source>
        <translation>Nä&amp;chstes Rätsel</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>N&amp;eu beginnen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Remove Re&amp;peats</source>
        <translation>Wiederholungen &amp;entfernen</translation>
    </message>
    <message>
        <source>Pencil &amp;Mark</source>
        <translation>&amp;Merkzeichen</translation>
    </message>
    <message>
        <source>C&amp;lear the Pencil Marks</source>
        <translation>Merkzeichen &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Show the &amp;Solution</source>
        <translation>Lösung &amp;zeigen</translation>
    </message>
    <message>
        <source>Play It &amp;Out</source>
        <translation>Lösung &amp;vorspielen</translation>
    </message>
    <message>
        <source>Re&amp;view the Game</source>
        <translation>&amp;Spiel auswerten</translation>
    </message>
    <message>
        <source>Undo went back to the previous game (%1).</source>
        <translation>Zurück im vorigen Spiel (%1).</translation>
    </message>
    <message>
        <source>With help, this try earns one star.</source>
        <translation>Mit Hilfe bringt dieser Versuch einen Stern.</translation>
    </message>
    <message>
        <source>Only a lit light can be pressed now.</source>
        <translation>Jetzt lässt sich nur ein helles Licht drücken.</translation>
    </message>
    <message>
        <source>Only a dark light can be pressed now.</source>
        <translation>Jetzt lässt sich nur ein dunkles Licht drücken.</translation>
    </message>
    <message>
        <source>Pressing that changes nothing.</source>
        <translation>Dort ändert ein Druck nichts.</translation>
    </message>
    <message>
        <source>That is a lamp. Press one of the levers below.</source>
        <translation>Das ist eine Lampe. Drück einen der Hebel darunter.</translation>
    </message>
    <message>
        <source>That light is locked: it changes, but cannot be pressed.</source>
        <translation>Dieses Licht ist gesperrt: Es ändert sich, lässt sich aber nicht drücken.</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a place</comment>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>S&amp;pielen</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>Se&amp;itenleiste</translation>
    </message>
    <message>
        <source>That goes one way only.</source>
        <translation>Das geht nur in eine Richtung.</translation>
    </message>
    <message>
        <source>That is stuck: %1 would pass its end.</source>
        <translation>Das klemmt: %1 würde über das Ende hinausgehen.</translation>
    </message>
    <message>
        <source>Show the &amp;Next Press</source>
        <translation>Nächsten &amp;Druck zeigen</translation>
    </message>
    <message>
        <source>Try Mo&amp;ves in Pencil</source>
        <translation>Züge mit Bleistift &amp;probieren</translation>
    </message>
    <message>
        <source>Press My Mar&amp;ks</source>
        <translation>Meine Merkzeichen dr&amp;ücken</translation>
    </message>
    <message>
        <source>A hint speaks of the real lights. Your marks are kept.</source>
        <translation>Ein Tipp gilt den echten Lichtern. Deine Merkzeichen bleiben.</translation>
    </message>
</context>
<context>
    <name>lightsout::PressPager</name>
    <message>
        <source>Previous page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Go to #</source>
        <translation>Zu Nr.</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>Zu Nummer gehen</translation>
    </message>
    <message>
        <source>#%L1</source>
        <translation>Nr. %L1</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>%1 insgesamt</translation>
    </message>
</context>
<context>
    <name>lightsout::PrintDialog</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>Rätsel %L1</translation>
    </message>
    <message>
        <source>With the &amp;answers, on separate pages</source>
        <translation>Mit den &amp;Lösungen, auf eigenen Seiten</translation>
    </message>
    <message>
        <source>The puzzle on screen</source>
        <translation>Das gezeigte Rätsel</translation>
    </message>
    <message>
        <source>New puzzles like the one on screen</source>
        <translation>Neue Rätsel wie das gezeigte</translation>
    </message>
    <message>
        <source>Chapter: %1</source>
        <translation>Kapitel: %1</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>&amp;Was</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>Wie &amp;viele</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>S&amp;tufe</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Making and solving the puzzles…</source>
        <translation>Die Rätsel werden erzeugt und gelöst…</translation>
    </message>
    <message>
        <source>Six puzzles go on a page.</source>
        <translation>Sechs Rätsel passen auf eine Seite.</translation>
    </message>
    <message>
        <source>The puzzles could not be printed.</source>
        <translation>Die Rätsel konnten nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>The printer did not take them. You can save them as PDF instead.</source>
        <translation>Der Drucker hat sie nicht angenommen. Du kannst sie stattdessen als PDF speichern.</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln puzzle(s) to the printer</source>
        <translation>
            <numerusform>%Ln Rätsel an den Drucker gesendet</numerusform>
            <numerusform>%Ln Rätsel an den Drucker gesendet</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>„%1“ konnte nicht gespeichert werden.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln puzzle(s) in “%1”</source>
        <translation>
            <numerusform>%Ln Rätsel in „%1“ gespeichert</numerusform>
            <numerusform>%Ln Rätsel in „%1“ gespeichert</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>puzzles</source>
        <comment>file name</comment>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF-Dateien (*.pdf)</translation>
    </message>
    <message>
        <source>No new puzzle could be dealt.</source>
        <translation>Es konnte kein neues Rätsel erzeugt werden.</translation>
    </message>
    <message>
        <source>No more different ones were found.</source>
        <translation>Mehr verschiedene wurden nicht gefunden.</translation>
    </message>
</context>
<context>
    <name>lightsout::PuzzleKinds</name>
    <message>
        <source>Grid of lights</source>
        <translation>Lichtergitter</translation>
    </message>
    <message>
        <source>Things that turn</source>
        <translation>Drehbare Dinge</translation>
    </message>
    <message>
        <source>A press switches a light and the four beside it.</source>
        <translation>Ein Druck schaltet ein Licht und die vier daneben.</translation>
    </message>
    <message>
        <source>A press at one edge reaches the opposite edge.</source>
        <translation>Ein Druck am Rand wirkt am Rand gegenüber.</translation>
    </message>
    <message>
        <source>The classic rule on a larger board.</source>
        <translation>Die klassische Regel auf größerem Brett.</translation>
    </message>
    <message>
        <source>Lights go through two colours, and then off.</source>
        <translation>Lichter durchlaufen zwei Farben und gehen dann aus.</translation>
    </message>
    <message>
        <source>Light all but the middle. Corners switch a block.</source>
        <translation>Alle außer der Mitte an. Ecken schalten einen Block.</translation>
    </message>
    <message>
        <source>A press reaches as a knight does. Light them all.</source>
        <translation>Ein Druck wirkt im Rösselsprung. Schalte alle an.</translation>
    </message>
    <message>
        <source>A press switches a light and both neighbours.</source>
        <translation>Ein Druck schaltet ein Licht und beide Nachbarn.</translation>
    </message>
    <message>
        <source>A press switches a light and all that touch it.</source>
        <translation>Ein Druck schaltet ein Licht und alle angrenzenden.</translation>
    </message>
    <message>
        <source>A press reaches around the edges of the cube.</source>
        <translation>Ein Druck wirkt über die Kanten des Würfels.</translation>
    </message>
    <message>
        <source>A press switches five neighbours, but not itself.</source>
        <translation>Ein Druck schaltet fünf Nachbarn, nicht sich selbst.</translation>
    </message>
    <message>
        <source>A press turns an arrow and all around it.</source>
        <translation>Ein Druck dreht einen Pfeil und alle ringsum.</translation>
    </message>
    <message>
        <source>Striking one turns it and those beside it.</source>
        <translation>Ein Schlag dreht eine und die daneben.</translation>
    </message>
    <message>
        <source>Three symbols take turns. Any one may fill the board.</source>
        <translation>Drei Symbole wechseln sich ab. Jedes darf das Brett füllen.</translation>
    </message>
    <message>
        <source>A press moves its row and column on by one colour.</source>
        <translation>Ein Druck schaltet Zeile und Spalte eine Farbe weiter.</translation>
    </message>
    <message>
        <source>Each press turns a group of hands. Set them all to twelve.</source>
        <translation>Jeder Druck dreht mehrere Zeiger. Stelle alle auf zwölf.</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
    <message>
        <source>Sliding lock</source>
        <translation>Schiebeschloss</translation>
    </message>
    <message>
        <source>Circle of lights</source>
        <translation>Lichterkreis</translation>
    </message>
</context>
<context>
    <name>lightsout::Questions</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Choose with %1.</source>
        <translation>Wähle mit %1.</translation>
    </message>
    <message>
        <source>“%1” is on</source>
        <translation>„%1“ ist an</translation>
    </message>
    <message>
        <source>“%1” is on for some people, and off for others.</source>
        <translation>„%1“ bedeutet für manche „an“ und für andere „aus“.</translation>
    </message>
    <message>
        <source>Name the symbol that is on with --on, such as --on %1.</source>
        <translation>Nenne das Zeichen für „an“ mit --on, etwa --on %1.</translation>
    </message>
    <message>
        <source>“%1” is off</source>
        <translation>„%1“ ist aus</translation>
    </message>
    <message>
        <source>Either “%1” or “%2” could be the one that is on.</source>
        <translation>Sowohl „%1“ als auch „%2“ könnte „an“ bedeuten.</translation>
    </message>
    <message>
        <source>Choose with --on &apos;%1&apos; or --on &apos;%2&apos;.</source>
        <translation>Wähle mit --on &apos;%1&apos; oder --on &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The digit %L1 means that a light has more than two states, but not how many.</source>
        <translation>Die Ziffer %L1 zeigt, dass ein Licht mehr als zwei Zustände hat, aber nicht, wie viele.</translation>
    </message>
    <message>
        <source>Give their number with --states, or use --states 2 if such digits are only labels.</source>
        <translation>Gib ihre Zahl mit --states an, oder nimm --states 2, wenn solche Ziffern nur Beschriftungen sind.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln Zustand</numerusform>
            <numerusform>%Ln Zustände</numerusform>
        </translation>
    </message>
    <message>
        <source>They are labels</source>
        <translation>Es sind Beschriftungen</translation>
    </message>
    <message>
        <source>A single row of %L1 lights could be a strip, or a %2 square.</source>
        <translation>Eine einzelne Zeile mit %L1 Lichtern könnte ein Streifen sein oder ein Quadrat mit %2.</translation>
    </message>
    <message>
        <source>%1 strip</source>
        <translation>Streifen, %1</translation>
    </message>
    <message>
        <source>%1 square</source>
        <translation>Quadrat, %1</translation>
    </message>
    <message>
        <source>The empty rows or columns could be dark lights, or only padding, such as a margin or the empty head of a table.</source>
        <translation>Die leeren Zeilen oder Spalten könnten dunkle Lichter sein oder nur Leerraum, etwa ein Rand oder der leere Kopf einer Tabelle.</translation>
    </message>
    <message>
        <source>This could be one row of numbers with decimal commas, or several rows of two lights.</source>
        <translation>Das könnte eine Zeile aus Zahlen mit Dezimalkomma sein oder mehrere Zeilen mit je zwei Lichtern.</translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln board(s).</source>
        <translation>
            <numerusform>Es enthält %Ln Brett.</numerusform>
            <numerusform>Es enthält %Ln Bretter.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %L1 of %L2</source>
        <translation>Brett %L1 von %L2</translation>
    </message>
    <message>
        <source>One %1 board</source>
        <translation>Ein Brett, %1</translation>
    </message>
    <message>
        <source>These lines could be the rows of one board, or a board each.</source>
        <translation>Diese Zeilen könnten zusammen ein Brett sein oder jede für sich eines.</translation>
    </message>
    <message>
        <source>This could be the title&apos;s underline, or a dark row.</source>
        <translation>Das könnte die Unterstreichung des Titels sein oder eine dunkle Zeile.</translation>
    </message>
    <message>
        <source>No button lists its own light. Does a press change that one too?</source>
        <translation>Keine Taste nennt ihr eigenes Licht. Ändert ein Tastendruck auch dieses?</translation>
    </message>
    <message>
        <source>Add the line “self: yes” or “self: no”.</source>
        <translation>Füg die Zeile „self: yes“ oder „self: no“ hinzu.</translation>
    </message>
    <message>
        <source>It changes its own light too</source>
        <translation>Auch das eigene Licht</translation>
    </message>
    <message>
        <source>Only the lights listed</source>
        <translation>Nur die genannten Lichter</translation>
    </message>
    <message>
        <source>From 1 to %L1</source>
        <translation>Von 1 bis %L1</translation>
    </message>
    <message>
        <source>For a start and a goal, write the line “start:” above the one, and “goal:” above the other.</source>
        <translation>Für Anfang und Ziel schreib die Zeile „start:“ über das eine und „goal:“ über das andere.</translation>
    </message>
    <message>
        <source>An empty column runs through this. It could be dark, or separate two boards.</source>
        <translation>Hier läuft eine leere Spalte hindurch. Sie könnte dunkel sein oder zwei Bretter trennen.</translation>
    </message>
    <message>
        <source>If the column is dark, give %1.</source>
        <translation>Wenn die Spalte dunkel ist, gib %1 an.</translation>
    </message>
    <message>
        <source>For separate puzzles use solve --each.</source>
        <translation>Für getrennte Rätsel nimm solve --each.</translation>
    </message>
    <message>
        <source>From here on this could be a goal, a second puzzle, or more of the same board.</source>
        <translation>Ab hier könnte ein Ziel, ein zweites Rätsel oder mehr vom selben Brett stehen.</translation>
    </message>
    <message>
        <source>If it is all one board, write out every row, with nothing between them.</source>
        <translation>Wenn alles ein Brett ist, schreib jede Zeile aus, ohne etwas dazwischen.</translation>
    </message>
    <message>
        <source>A start and its goal</source>
        <translation>Ein Anfang und sein Ziel</translation>
    </message>
    <message>
        <source>It is only a title</source>
        <translation>Es ist nur ein Titel</translation>
    </message>
    <message>
        <source>If it says nothing of the puzzle, take it away or add --ignore-unread.</source>
        <translation>Wenn es nichts über das Rätsel sagt, entferne es oder gib --ignore-unread an.</translation>
    </message>
    <message>
        <source>No plate is at 0, and the goal is the middle only if the positions count from 1. Where do they start?</source>
        <translation>Keine Platte steht auf 0, und das Ziel ist nur dann die Mitte, wenn die Positionen ab 1 zählen. Wo beginnen sie?</translation>
    </message>
    <message>
        <source>List them, as in “states: %1” or “states: %2”.</source>
        <translation>Zähle sie auf, etwa mit „states: %1“ oder „states: %2“.</translation>
    </message>
    <message>
        <source>From 0 to %L1</source>
        <translation>Von 0 bis %L1</translation>
    </message>
</context>
<context>
    <name>lightsout::QuietLesson</name>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Seeing them counts as help.</source>
        <translation>Sie anzusehen zählt als Hilfe.</translation>
    </message>
    <message>
        <source>Show the solutions</source>
        <translation>Lösungen zeigen</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that cancel out and leave every light as it was. Add one to a solution, and you have another solution.</source>
        <translation>Ein stilles Muster ist eine Menge von Tastendrücken, die sich aufheben und jedes Licht lassen, wie es war. Addiere eines zu einer Lösung, und du hast eine weitere.</translation>
    </message>
    <message>
        <source>All solutions from here</source>
        <translation>Alle Lösungen von hier aus</translation>
    </message>
    <message>
        <source>%1, and the board is back as it was.</source>
        <translation>%1, und das Brett ist wieder wie zuvor.</translation>
    </message>
    <message>
        <source>The board is at its goal.</source>
        <translation>Das Brett ist am Ziel.</translation>
    </message>
    <message>
        <source>There are none: this board is impossible.</source>
        <translation>Es gibt keine: Dieses Brett ist unlösbar.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>This board has %1.</source>
        <translation>Dieses Brett hat %1.</translation>
    </message>
    <message>
        <source>None is shorter than the first.</source>
        <translation>Keine ist kürzer als die erste.</translation>
    </message>
    <message>
        <source>The first is the best found.</source>
        <translation>Die erste ist die beste gefundene.</translation>
    </message>
    <message>
        <source>This board (%1) has no quiet pattern.</source>
        <translation>Dieses Brett (%1) hat kein stilles Muster.</translation>
    </message>
    <message>
        <source>That is for one fixed goal, and presses in any order.</source>
        <translation>Das gilt für ein festes Ziel und Tastendrücke in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>They are not listed here: under these rules a set of presses may have many orders, or none.</source>
        <translation>Sie werden hier nicht aufgeführt: Unter diesen Regeln kann eine Menge von Tastendrücken viele Reihenfolgen haben oder keine.</translation>
    </message>
</context>
<context>
    <name>lightsout::RaceView</name>
    <message>
        <source>Runs done</source>
        <translation>Fertige Läufe</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>Das Rennen</translation>
    </message>
    <message>
        <source>Every method gets the same board and as many tries, faster and faster.</source>
        <translation>Jede Methode bekommt dasselbe Brett und gleich viele Versuche, immer schneller.</translation>
    </message>
    <message>
        <source>Exact solver</source>
        <translation>Exakter Löser</translation>
    </message>
    <message numerus="yes">
        <source>One run can be lucky. These are the tries of %Ln run(s):</source>
        <translation>
            <numerusform>Ein Lauf kann Glück haben. Das sind die Versuche von %Ln Lauf:</numerusform>
            <numerusform>Ein Lauf kann Glück haben. Das sind die Versuche von %Ln Läufen:</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is impossible. Trial and error could search for ever, and never know that. Only the exact solver can tell.</source>
        <translation>Dieses Brett ist unlösbar. Versuch und Irrtum könnte ewig suchen, ohne das zu wissen. Nur der exakte Löser erkennt es.</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>Rechnet…</translation>
    </message>
    <message>
        <source>Calculated without a try, with %1.</source>
        <translation>Ohne Versuch berechnet: %1.</translation>
    </message>
    <message>
        <source>Proved impossible, without a try.</source>
        <translation>Ohne Versuch als unlösbar bewiesen.</translation>
    </message>
    <message>
        <source>Try %L1.
Fewest errors: %L2.</source>
        <translation>Versuch %L1.
Wenigste Fehler: %L2.</translation>
    </message>
    <message>
        <source>Gave up after %L1 tries.
Fewest errors: %L2.</source>
        <translation>Nach %L1 Versuchen aufgegeben.
Wenigste Fehler: %L2.</translation>
    </message>
    <message>
        <source>The race has stopped.</source>
        <translation>Das Rennen ist angehalten.</translation>
    </message>
</context>
<context>
    <name>lightsout::Rail</name>
    <message>
        <source>Places</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>Ton ausschalten</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>Ton einschalten</translation>
    </message>
</context>
<context>
    <name>lightsout::ReadingNote</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>lightsout::ReviewView</name>
    <message>
        <source>Every press brought you closer. No solution is shorter.</source>
        <translation>Jeder Tastendruck hat dich näher ans Ziel gebracht. Keine Lösung ist kürzer.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln press(es) led away from the goal (◆).</source>
        <translation>
            <numerusform>%Ln Zug führte vom Ziel weg (◆).</numerusform>
            <numerusform>%Ln Züge führten vom Ziel weg (◆).</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats cost you %1.</source>
        <translation>Wiederholungen haben dich %1 gekostet.</translation>
    </message>
    <message>
        <source>Your solution and the shortest differ by a quiet pattern: presses that together change nothing. It cost you %1.</source>
        <translation>Deine Lösung und die kürzeste unterscheiden sich um ein stilles Muster: Tastendrücke, die zusammen nichts ändern. Das hat dich %1 gekostet.</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>Deine Züge</translation>
    </message>
    <message>
        <source>No repeats</source>
        <translation>Bereinigt</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>Kürzeste</translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>Stilles Muster</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>The shortest way takes %1.</source>
        <translation>Der kürzeste Weg braucht %1.</translation>
    </message>
    <message>
        <source>Odd presses</source>
        <translation>Ungerade oft</translation>
    </message>
</context>
<context>
    <name>lightsout::RingOverlay</name>
    <message>
        <source>Rings</source>
        <translation>Ringe</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleStep</name>
    <message>
        <source>A known rule</source>
        <translation>Bekannte Regel</translation>
    </message>
    <message>
        <source>I try each one</source>
        <translation>Ich probiere aus</translation>
    </message>
    <message>
        <source>I fill in a table</source>
        <translation>Als Tabelle</translation>
    </message>
    <message>
        <source>Another button</source>
        <translation>Andere Taste</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>Tabelle einfügen</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Die Regel</translation>
    </message>
    <message>
        <source>How do you know it?</source>
        <translation>Woher kennst du sie?</translation>
    </message>
    <message>
        <source>Cross ×</source>
        <translation>Kreuz ×</translation>
    </message>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>The light itself and the four at its corners</source>
        <translation>Das Licht selbst und die vier an seinen Ecken</translation>
    </message>
    <message>
        <source>The light itself and all eight around it</source>
        <translation>Das Licht selbst und alle acht ringsum</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>Wraps around</source>
        <translation>Geht drüben weiter</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>Ein Druck ändert</translation>
    </message>
    <message>
        <source>At an edge, a press</source>
        <translation>Ein Druck am Rand</translation>
    </message>
    <message>
        <source>All the rules…</source>
        <translation>Alle Regeln…</translation>
    </message>
    <message>
        <source>Those are all</source>
        <translation>Das sind alle</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>Keine Änderung</translation>
    </message>
    <message>
        <source>Plus +</source>
        <translation>Plus +</translation>
    </message>
    <message>
        <source>It and its neighbours</source>
        <translation>Es und die Nachbarn</translation>
    </message>
    <message>
        <source>The light itself and the four beside it</source>
        <translation>Das Licht selbst und die vier daneben</translation>
    </message>
    <message>
        <source>Each row is a button. Click the box of each light that it changes.</source>
        <translation>Jede Zeile ist eine Taste. Klicke das Feld jedes Lichts an, das sie ändert.</translation>
    </message>
    <message>
        <source>Pick the rule that your game has. If you do not know it, click a button here to try it.</source>
        <translation>Wähle die Regel deines Spiels. Wenn du sie nicht kennst, klicke hier eine Taste an, um sie auszuprobieren.</translation>
    </message>
    <message>
        <source>Every button is known. To try one again, click it.</source>
        <translation>Jede Taste ist bekannt. Klicke eine an, um sie noch einmal auszuprobieren.</translation>
    </message>
    <message>
        <source>Click the lever that you will pull in your game.</source>
        <translation>Klicke den Hebel an, den du in deinem Spiel ziehen wirst.</translation>
    </message>
    <message>
        <source>Click the button that you will press in your game.</source>
        <translation>Klicke die Taste an, die du in deinem Spiel drücken wirst.</translation>
    </message>
    <message>
        <source>Pull %1 in your game, and click each lamp that changed.</source>
        <translation>Ziehe %1 in deinem Spiel und klicke jede Lampe an, die sich geändert hat.</translation>
    </message>
    <message>
        <source>Press %1 in your game, and click each light that changed, its own too.</source>
        <translation>Drücke %1 in deinem Spiel und klicke jedes Licht an, das sich geändert hat, auch das eigene.</translation>
    </message>
    <message>
        <source>Click once for each step.</source>
        <translation>Ein Klick je Schritt.</translation>
    </message>
    <message>
        <source>Then click the next lever.</source>
        <translation>Klicke dann den nächsten Hebel an.</translation>
    </message>
    <message>
        <source>Or paste a new screenshot.</source>
        <translation>Oder füge ein neues Bildschirmfoto ein.</translation>
    </message>
    <message>
        <source>That is a lamp. Pick a lever first.</source>
        <translation>Das ist eine Lampe. Wähle zuerst einen Hebel.</translation>
    </message>
    <message>
        <source>That light is locked. Pick a button first.</source>
        <translation>Dieses Licht ist gesperrt. Wähle zuerst eine Taste.</translation>
    </message>
    <message>
        <source>It is stuck</source>
        <translation>Es klemmt</translation>
    </message>
    <message>
        <source>What does a push to the right do? Click a box for right, and again for left.</source>
        <translation>Was bewirkt ein Schub nach rechts? Klicke ein Feld für rechts an, und noch einmal für links.</translation>
    </message>
    <message>
        <source>Each row is a button. Click a light&apos;s box for a step on, and again for a step back. Or type any number, or =2 to set the light.</source>
        <translation>Jede Zeile ist eine Taste. Klicke das Feld eines Lichts für einen Schritt vor an, und noch einmal für einen zurück. Oder tippe eine Zahl, oder =2, um das Licht zu setzen.</translation>
    </message>
    <message>
        <source>Click the arrow of a push that you will make in your game.</source>
        <translation>Klicke auf den Pfeil eines Schubs, den du in deinem Spiel machen wirst.</translation>
    </message>
    <message>
        <source>%1 in your game, and click here where each one that moved is now.</source>
        <translation>In deinem Spiel: %1. Klicke dann hier an, wo jetzt alles steht, was sich bewegt hat.</translation>
    </message>
    <message>
        <source>A stuck push shows nothing. Try the other way, or another one first.</source>
        <translation>Ein blockierter Schub zeigt nichts. Probiere die andere Richtung oder zuerst einen anderen.</translation>
    </message>
    <message>
        <source>Each row is a button. Click a ring&apos;s box for a step clockwise, and again for a step back. Or type any number.</source>
        <translation>Jede Zeile ist eine Taste. Klicke auf das Feld eines Rings für einen Schritt im Uhrzeigersinn und noch einmal für einen zurück. Oder tippe eine Zahl.</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleTable</name>
    <message>
        <source>What each button changes</source>
        <translation>Was jede Taste ändert</translation>
    </message>
    <message>
        <source>The table could not be pasted.</source>
        <translation>Die Tabelle ließ sich nicht einfügen.</translation>
    </message>
    <message>
        <source>Are the buttons its rows or its columns?</source>
        <translation>Sind die Tasten ihre Zeilen oder ihre Spalten?</translation>
    </message>
    <message>
        <source>The table has %L1 rows and %L2 columns.</source>
        <translation>Die Tabelle hat %L1 Zeilen und %L2 Spalten.</translation>
    </message>
    <message>
        <source>Its &amp;rows</source>
        <translation>Die &amp;Zeilen</translation>
    </message>
    <message>
        <source>Its &amp;columns</source>
        <translation>Die &amp;Spalten</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleTableModel</name>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 auf %2: %3</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>Drücke %1</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>Schiebe %1</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Set up &amp;my board</source>
        <translation>&amp;Mein Brett aufbauen</translation>
    </message>
    <message>
        <source>&amp;Deal a puzzle</source>
        <translation>&amp;Rätsel erzeugen</translation>
    </message>
    <message>
        <source>Under these rules no button changes any light.</source>
        <translation>Mit diesen Regeln ändert keine Taste irgendein Licht.</translation>
    </message>
    <message>
        <source>Go on in Solve. A board of the same size keeps its lights</source>
        <translation>Weiter unter „Lösen“. Ein Brett gleicher Größe behält seine Lichter</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesForm</name>
    <message>
        <source>None: another size, or other rules</source>
        <translation>Keine: andere Größe oder Regeln</translation>
    </message>
    <message>
        <source>The lights that a press changes</source>
        <translation>Die Lichter, die ein Tastendruck ändert</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>Alle aus</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>Alle an</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>&amp;Vorlage</translation>
    </message>
    <message>
        <source>&amp;States of a light</source>
        <translation>&amp;Zustände</translation>
    </message>
    <message>
        <source>A press &amp;changes</source>
        <translation>&amp;Eine Taste ändert</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>Z&amp;iel</translation>
    </message>
    <message>
        <source>The dotted lights on</source>
        <translation>Lichter mit Punkt an</translation>
    </message>
    <message>
        <source>The circled cell is the button. Click the lights that it changes.</source>
        <translation>Das eingekreiste Feld ist die Taste. Klick die Lichter an, die sie ändert.</translation>
    </message>
    <message>
        <source>Discard these rules?</source>
        <translation>Diese Regeln verwerfen?</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>A&amp;rrows</source>
        <translation>&amp;Pfeile</translation>
    </message>
    <message>
        <source>Names…</source>
        <translation>Namen…</translation>
    </message>
    <message>
        <source>Opposite edges &amp;join</source>
        <translation>Ränder sind verb&amp;unden</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Draw the lights as arrows that turn</source>
        <translation>Die Lichter als Pfeile zeichnen, die sich drehen</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>Alle gleich</translation>
    </message>
    <message>
        <source>Shap&amp;e</source>
        <translation>&amp;Form</translation>
    </message>
    <message>
        <source>May &amp;be pressed</source>
        <translation>&amp;Drückbar</translation>
    </message>
    <message>
        <source>The wiring, the mask, the holes, the locks or the names that you put in will be lost.</source>
        <translation>Die Verdrahtung, die Maske, die Löcher, die Sperren oder die Namen, die du eingegeben hast, gehen verloren.</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>Alle: %1</translation>
    </message>
    <message>
        <source>Itself and its neighbours</source>
        <translation>Sich und die Nachbarn</translation>
    </message>
    <message>
        <source>Both &amp;ways</source>
        <translation>Beide Ric&amp;htungen</translation>
    </message>
    <message>
        <source>Ends s&amp;top</source>
        <translation>Mit A&amp;nschlag</translation>
    </message>
    <message>
        <source>Each button can also be turned back</source>
        <translation>Jede Taste lässt sich auch zurückdrehen</translation>
    </message>
    <message>
        <source>No press may take a light past its first or last state</source>
        <translation>Kein Druck darf ein Licht über seinen ersten oder letzten Zustand hinausbringen</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesPreview</name>
    <message>
        <source>Try presses</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Pick a button</source>
        <translation>Taste wählen</translation>
    </message>
    <message>
        <source>Wire it</source>
        <translation>Verdrahten</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Point at a button to see what it changes. Presses here do not touch your game.</source>
        <translation>Zeig auf eine Taste, um zu sehen, was sie ändert. Was du hier drückst, wirkt sich nicht auf dein Spiel aus.</translation>
    </message>
    <message>
        <source>Click a light to take it out of the board, or a hole to fill it.</source>
        <translation>Klick auf ein Licht, um es aus dem Brett zu nehmen, oder auf ein Loch, um es zu füllen.</translation>
    </message>
    <message>
        <source>Click the button whose wiring you want to change.</source>
        <translation>Klick auf die Taste, deren Verdrahtung du ändern willst.</translation>
    </message>
    <message>
        <source>Lit are the lights that the button at %1 changes. Click to add or remove one, and right-click another button to wire that.</source>
        <translation>Es leuchten die Lichter, die die Taste in %1 ändert. Ein Klick fügt eines hinzu oder entfernt es; ein Rechtsklick wählt eine andere Taste.</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Lit are the lamps that lever %1 changes. Click to add or remove one, and click another lever to wire that.</source>
        <translation>Es leuchten die Lampen, die Hebel %1 ändert. Klick fügt eine hinzu oder entfernt sie; ein Klick auf einen anderen Hebel verdrahtet diesen.</translation>
    </message>
    <message>
        <source>Lit are the nodes that %1 changes. Click to add or remove an edge, and right-click another node to go on from there.</source>
        <translation>Es leuchten die Knoten, die %1 ändert. Klick fügt eine Kante hinzu oder entfernt sie; mit Rechtsklick geht es bei einem anderen Knoten weiter.</translation>
    </message>
    <message>
        <source>Each click adds one step.</source>
        <translation>Jeder Klick addiert einen Schritt.</translation>
    </message>
    <message>
        <source>Click a light to lock or unlock it. A locked light changes, but cannot be pressed.</source>
        <translation>Klick auf ein Licht, um es zu sperren oder freizugeben. Ein gesperrtes ändert sich, lässt sich aber nicht drücken.</translation>
    </message>
</context>
<context>
    <name>lightsout::RunButton</name>
    <message>
        <source>Run</source>
        <translation>Ablaufen lassen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
</context>
<context>
    <name>lightsout::SaveDialog</name>
    <message>
        <source>“%1” exists already.</source>
        <translation>„%1“ gibt es schon.</translation>
    </message>
    <message>
        <source>If you replace it, what it holds now is lost.</source>
        <translation>Wenn du die Datei ersetzt, geht ihr jetziger Inhalt verloren.</translation>
    </message>
    <message>
        <source>Choose &amp;another name…</source>
        <translation>&amp;Anderen Namen wählen…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>lightsout::Shapes</name>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>Sechseck</translation>
    </message>
    <message>
        <source>A hexagon has a side of %L1 to %L2.</source>
        <translation>Ein Sechseck hat eine Seite von %L1 bis %L2.</translation>
    </message>
    <message>
        <source>The board is not a hexagon, whose rows have lengths such as 3, 4, 5, 4, 3.</source>
        <translation>Das Brett ist kein Sechseck, dessen Zeilen Längen wie 3, 4, 5, 4, 3 haben.</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>A cube has a side of %L1 to %L2.</source>
        <translation>Ein Würfel hat eine Seite von %L1 bis %L2.</translation>
    </message>
    <message>
        <source>The board is not a cube&apos;s net. That has 3N rows and 4N columns, with # outside the six faces.</source>
        <translation>Das Brett ist kein Würfelnetz. Das hat 3N Zeilen und 4N Spalten, mit # außerhalb der sechs Flächen.</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Levers and lamps</source>
        <translation>Hebel und Lampen</translation>
    </message>
    <message>
        <source>hexagon of side %L1</source>
        <translation>Sechseck mit Seite %L1</translation>
    </message>
    <message>
        <source>cube of side %L1</source>
        <translation>Würfel mit Seite %L1</translation>
    </message>
    <message numerus="yes">
        <source>network of %Ln node(s)</source>
        <translation>
            <numerusform>Netzwerk mit %Ln Knoten</numerusform>
            <numerusform>Netzwerk mit %Ln Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lever(s)</source>
        <translation>
            <numerusform>%Ln Hebel</numerusform>
            <numerusform>%Ln Hebel</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lamp(s)</source>
        <translation>
            <numerusform>%Ln Lampe</numerusform>
            <numerusform>%Ln Lampen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Sheets</name>
    <message>
        <source>A press changes the light and its neighbours.</source>
        <translation>Ein Druck ändert das Licht und seine Nachbarn.</translation>
    </message>
    <message>
        <source>No answer was found.</source>
        <translation>Es wurde keine Lösung gefunden.</translation>
    </message>
    <message>
        <source>This puzzle is impossible.</source>
        <translation>Dieses Rätsel ist unlösbar.</translation>
    </message>
    <message>
        <source>%1, in the order of the numbers.</source>
        <translation>%1, in der Reihenfolge der Zahlen.</translation>
    </message>
    <message>
        <source>%1: the marked buttons, in any order.</source>
        <translation>%1: die markierten Tasten, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>Lösungen: %1</translation>
    </message>
    <message>
        <source>A lever changes the lamps that it is wired to.</source>
        <translation>Ein Hebel ändert die Lampen, mit denen er verbunden ist.</translation>
    </message>
    <message>
        <source>Each change is one step clockwise.</source>
        <translation>Jede Änderung ist ein Schritt im Uhrzeigersinn.</translation>
    </message>
    <message>
        <source>Each change adds 1, and after %L1 comes dark.</source>
        <translation>Jede Änderung zählt 1 dazu, und nach %L1 kommt dunkel.</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed.</source>
        <translation>Nur ein Licht, das an ist, lässt sich drücken.</translation>
    </message>
    <message>
        <source>Sides with the same letter join.</source>
        <translation>Seiten mit demselben Buchstaben stoßen aneinander.</translation>
    </message>
    <message>
        <source>Each change is one step on, and nothing may pass an end.</source>
        <translation>Jede Änderung ist ein Schritt weiter, und nichts darf über ein Ende hinaus.</translation>
    </message>
</context>
<context>
    <name>lightsout::ShellActions</name>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>S&amp;top Searching for the Shortest</source>
        <translation>Suche &amp;nach kürzester Lösung beenden</translation>
    </message>
    <message>
        <source>&amp;Timer</source>
        <translation>&amp;Uhr</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>&amp;Animation</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>&amp;Helles Design</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>Desi&amp;gn des Systems</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>&amp;Sprache (Language)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>&amp;Sprache des Systems</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;About Lights Out</source>
        <translation>Über &amp;Lights Out</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ve&amp;rgrößern</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>&amp;Brett einpassen</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>T&amp;on</translation>
    </message>
</context>
<context>
    <name>lightsout::SidePanel</name>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
</context>
<context>
    <name>lightsout::SizeFields</name>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s); the limit is %L1 a side.</source>
        <translation>
            <numerusform>%Ln Feld; die Grenze ist %L1 pro Seite.</numerusform>
            <numerusform>%Ln Felder; die Grenze ist %L1 pro Seite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s); under these rules the limit is %L1.</source>
        <translation>
            <numerusform>%Ln Feld; mit diesen Regeln ist die Grenze %L1.</numerusform>
            <numerusform>%Ln Felder; mit diesen Regeln ist die Grenze %L1.</numerusform>
        </translation>
    </message>
    <message>
        <source>S&amp;ide</source>
        <translation>&amp;Seite</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>&amp;Knoten</translation>
    </message>
    <message>
        <source>L&amp;amps</source>
        <translation>&amp;Lampen</translation>
    </message>
    <message>
        <source>Le&amp;vers</source>
        <translation>&amp;Hebel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s).</source>
        <translation>
            <numerusform>%Ln Licht.</numerusform>
            <numerusform>%Ln Lichter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::SolvePlace</name>
    <message>
        <source>&amp;Change the Rules…</source>
        <translation>Regeln &amp;ändern…</translation>
    </message>
    <message>
        <source>Clear the &amp;Board</source>
        <translation>Bre&amp;tt leeren</translation>
    </message>
    <message>
        <source>&amp;Fill the Board</source>
        <translation>Brett &amp;füllen</translation>
    </message>
    <message>
        <source>&amp;Invert the Board</source>
        <translation>Brett &amp;umkehren</translation>
    </message>
    <message>
        <source>Random &amp;Solvable Board</source>
        <translation>&amp;Zufälliges lösbares Brett</translation>
    </message>
    <message>
        <source>The board cannot be %1.</source>
        <translation>Das Brett kann nicht %1 groß sein.</translation>
    </message>
    <message>
        <source>A new puzzle. Undo brings your game back.</source>
        <translation>Neues Rätsel. „Rückgängig“ holt dein Spiel zurück.</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>S&amp;olve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Nothing leaves this computer</source>
        <translation>Nichts verlässt diesen Computer</translation>
    </message>
    <message>
        <source>Copy the &amp;Answer</source>
        <translation>Lösun&amp;g kopieren</translation>
    </message>
    <message>
        <source>Goal: All &amp;Off</source>
        <translation>Ziel: alle &amp;aus</translation>
    </message>
    <message>
        <source>Goal: All O&amp;n</source>
        <translation>Ziel: alle a&amp;n</translation>
    </message>
    <message>
        <source>&amp;Goal: All the Same</source>
        <translation>Ziel: alle glei&amp;ch</translation>
    </message>
    <message>
        <source>S&amp;wap the Board and the Goal</source>
        <translation>Brett un&amp;d Ziel tauschen</translation>
    </message>
    <message>
        <source>%1, in this order:</source>
        <translation>%1, in dieser Reihenfolge:</translation>
    </message>
    <message>
        <source>%1, in any order:</source>
        <translation>%1, in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>Copied the answer</source>
        <translation>Lösung kopiert</translation>
    </message>
    <message>
        <source>Tak&amp;e the Board to Play</source>
        <translation>Brett zu „Spielen“ m&amp;itnehmen</translation>
    </message>
    <message>
        <source>Tak&amp;e the Board to Solve</source>
        <translation>Brett zu „Lösen“ m&amp;itnehmen</translation>
    </message>
    <message>
        <source>The screenshot shows the same lights as before</source>
        <translation>Das Bildschirmfoto zeigt dieselben Lichter wie zuvor</translation>
    </message>
    <message>
        <source>&amp;Keep on Top of My Game</source>
        <translation>Über &amp;meinem Spiel halten</translation>
    </message>
    <message>
        <source>Follow &amp;My Game</source>
        <translation>Meinem S&amp;piel folgen</translation>
    </message>
</context>
<context>
    <name>lightsout::Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::StartPage</name>
    <message>
        <source>Back to my puzzle ›</source>
        <translation>Zurück zu meinem Rätsel ›</translation>
    </message>
    <message>
        <source>Mark the board in it…</source>
        <translation>Brett darin markieren…</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>Meine Spiele</translation>
    </message>
    <message>
        <source>Recent puzzles</source>
        <translation>Letzte Rätsel</translation>
    </message>
    <message>
        <source>Or pick what it looks like</source>
        <translation>Oder wähle, wie es aussieht</translation>
    </message>
    <message>
        <source>Take the board from Play</source>
        <translation>Brett aus „Spielen“ holen</translation>
    </message>
    <message>
        <source>Paste (%1)</source>
        <translation>Einfügen (%1)</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Known games…</source>
        <translation>Bekannte Spiele…</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ Zurück</translation>
    </message>
    <message>
        <source>Known games</source>
        <translation>Bekannte Spiele</translation>
    </message>
    <message>
        <source>Pick the one that works like yours.</source>
        <translation>Wähle das, das wie deines funktioniert.</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>&amp;Entfernen…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>„%1“ entfernen?</translation>
    </message>
    <message>
        <source>Its rule, its goal and its colours are forgotten.</source>
        <translation>Regel, Ziel und Farben werden vergessen.</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Rename or remove “%1”</source>
        <translation>„%1“ umbenennen oder entfernen</translation>
    </message>
    <message>
        <source>No board was found in the picture</source>
        <translation>Im Bild wurde kein Brett gefunden</translation>
    </message>
    <message>
        <source>Stuck in another game?</source>
        <translation>In einem anderen Spiel festgefahren?</translation>
    </message>
    <message>
        <source>Pick what your puzzle looks like. The picture stays beside it, to copy from.</source>
        <translation>Wähle, wie dein Rätsel aussieht. Das Bild bleibt als Vorlage daneben.</translation>
    </message>
    <message>
        <source>Show us the puzzle, and get the fewest presses that solve it.</source>
        <translation>Zeig uns das Rätsel, und du bekommst die kürzeste Lösung.</translation>
    </message>
    <message>
        <source>Follow my game</source>
        <translation>Meinem Spiel folgen</translation>
    </message>
    <message>
        <source>We watch your game on the screen, learn its rule, and ring each tile to press.</source>
        <translation>Wir beobachten dein Spiel auf dem Bildschirm, lernen seine Regel und kreisen jedes Feld ein, das du drücken sollst.</translation>
    </message>
    <message>
        <source>Or paste or drop a screenshot, or the board as text</source>
        <translation>Oder füge ein Bildschirmfoto oder das Brett als Text ein, oder zieh es hierher</translation>
    </message>
</context>
<context>
    <name>lightsout::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Best times without help</source>
        <translation>Bestzeiten ohne Hilfe</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Levels passed</source>
        <translation>Bestandene Level</translation>
    </message>
    <message>
        <source>Stars in the levels</source>
        <translation>Sterne in den Leveln</translation>
    </message>
    <message>
        <source>Daily puzzles solved</source>
        <translation>Gelöste Tagesrätsel</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Aktuelle Serie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln Tag</numerusform>
            <numerusform>%Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>Längste Serie</translation>
    </message>
    <message>
        <source>None yet. Solve a puzzle of par 2 or more on your own.</source>
        <translation>Noch keine. Löse allein ein Rätsel mit Par 2 oder mehr.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
</context>
<context>
    <name>lightsout::StatusLine</name>
    <message>
        <source>Impossible · see why, and repair it</source>
        <translation>Unlösbar · Grund ansehen und reparieren</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Cleared, but not passed</source>
        <translation>Gelöst, aber nicht bestanden</translation>
    </message>
    <message>
        <source>The board is at its goal already</source>
        <translation>Das Brett ist schon am Ziel</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>the one that you chose takes %1</source>
        <translation>die gewählte braucht %1</translation>
    </message>
    <message>
        <source>searching for the par: %L1% done (Esc stops)</source>
        <translation>Suche nach dem Par: %L1 % (Esc beendet sie)</translation>
    </message>
    <message>
        <source>the shortest takes %1</source>
        <translation>die kürzeste braucht %1</translation>
    </message>
    <message>
        <source>%1 from here, proven shortest</source>
        <translation>noch %1, kürzer geht es nicht</translation>
    </message>
    <message>
        <source>%1 from here, the best found</source>
        <translation>noch %1, die beste gefundene</translation>
    </message>
    <message>
        <source>%1 so far, searching: %L2% done (Esc stops)</source>
        <translation>bisher %1, Suche: %L2 % (Esc beendet sie)</translation>
    </message>
    <message>
        <source>%1 so far, searching</source>
        <translation>bisher %1, Suche läuft</translation>
    </message>
    <message>
        <source>Impossible · see why</source>
        <translation>Unlösbar · Grund ansehen</translation>
    </message>
    <message>
        <source>No order of presses was found</source>
        <translation>Keine Reihenfolge gefunden</translation>
    </message>
    <message>
        <source>Looking for an order of presses (Esc stops)</source>
        <translation>Suche nach einer Reihenfolge (Esc beendet)</translation>
    </message>
    <message>
        <source>%1 so far, searching (Esc stops)</source>
        <translation>bisher %1, Suche läuft (Esc beendet)</translation>
    </message>
    <message>
        <source>%3, %L1 of %L2</source>
        <translation>%3, %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>lightsout::StorageReporter</name>
    <message>
        <source>“%1” could not be loaded.</source>
        <translation>„%1“ konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>%1

It has been kept as %2. A new file takes its place, without the stars or the game that only this one held.</source>
        <translation>%1

Die Datei wurde als %2 aufbewahrt. Eine neue tritt an ihre Stelle, ohne die Sterne oder das Spiel, die nur sie enthielt.</translation>
    </message>
    <message>
        <source>Your progress is not being saved.</source>
        <translation>Dein Fortschritt wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1: %2

The file is left as it is. You can play on, and saving will be tried again as you do.</source>
        <translation>%1: %2

Die Datei bleibt, wie sie ist. Du kannst weiterspielen; dabei wird das Speichern erneut versucht.</translation>
    </message>
    <message>
        <source>%1

The file is left as it is. Games that you leave unfinished still wait in Game → Unfinished Games.</source>
        <translation>%1

Die Datei bleibt, wie sie ist. Spiele, die du nicht beendest, warten weiterhin unter Spiel → Angefangene Spiele.</translation>
    </message>
    <message>
        <source>A pack of levels could not be loaded.</source>
        <translation>Ein Levelpaket konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>%1

Its stars and all other levels are safe. The file is at %2.</source>
        <translation>%1

Seine Sterne und alle anderen Level sind sicher. Die Datei liegt unter %2.</translation>
    </message>
    <message>
        <source>The pack that you were making could not be loaded.</source>
        <translation>Das Paket, an dem du gearbeitet hast, ließ sich nicht laden.</translation>
    </message>
    <message>
        <source>%1

It is kept as %2, and a new pack takes its place.</source>
        <translation>%1

Es wird als %2 aufbewahrt, und ein neues Paket tritt an seine Stelle.</translation>
    </message>
    <message>
        <source>One of your games in Solve could not be loaded.</source>
        <translation>Eines deiner Spiele in „Lösen“ ließ sich nicht laden.</translation>
    </message>
    <message>
        <source>%1

The others are safe. The file is at %2.</source>
        <translation>%1

Die anderen sind unversehrt. Die Datei liegt unter %2.</translation>
    </message>
</context>
<context>
    <name>lightsout::Strip</name>
    <message>
        <source>Done</source>
        <translation>Erledigt</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Take back the last step</source>
        <translation>Den letzten Schritt zurücknehmen</translation>
    </message>
    <message>
        <source>Open in Solve</source>
        <translation>In „Lösen“ öffnen</translation>
    </message>
    <message>
        <source>Something else changed</source>
        <translation>Es kam anders</translation>
    </message>
    <message>
        <source>Say what changed</source>
        <translation>Änderung angeben</translation>
    </message>
    <message>
        <source>It is not won</source>
        <translation>Es ist nicht gewonnen</translation>
    </message>
    <message>
        <source>● Watching your screen</source>
        <translation>● Dein Bildschirm wird beobachtet</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Aim for another colour</source>
        <translation>Eine andere Farbe anstreben</translation>
    </message>
    <message>
        <source>A new level…</source>
        <translation>Ein neues Level…</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>The next level is followed too.</source>
        <translation>Auch dem nächsten Level wird gefolgt.</translation>
    </message>
    <message>
        <source>Lost sight of the board</source>
        <translation>Brett aus den Augen verloren</translation>
    </message>
    <message>
        <source>Uncover it, and keep this window off it. It is looked for on every screen.</source>
        <translation>Decke es auf und halte dieses Fenster davon fern. Es wird auf jedem Bildschirm gesucht.</translation>
    </message>
    <message>
        <source>%1, with the thin rings.</source>
        <translation>%1, mit den dünnen Ringen.</translation>
    </message>
    <message>
        <source>That press helps to find the rule.</source>
        <translation>Dieser Druck hilft, die Regel zu finden.</translation>
    </message>
</context>
<context>
    <name>lightsout::SystemView</name>
    <message>
        <source>The system of equations</source>
        <translation>Das Gleichungssystem</translation>
    </message>
    <message>
        <source>row</source>
        <translation>Z.</translation>
    </message>
    <message>
        <source>col</source>
        <comment>column</comment>
        <translation>Sp.</translation>
    </message>
</context>
<context>
    <name>lightsout::TaskPage</name>
    <message>
        <source>Check my answer</source>
        <translation>Antwort prüfen</translation>
    </message>
    <message>
        <source>Another task</source>
        <translation>Neue Aufgabe</translation>
    </message>
    <message>
        <source>‹ The lesson</source>
        <translation>‹ Zur Lektion</translation>
    </message>
    <message>
        <source>%1: your turn</source>
        <translation>%1: Du bist dran</translation>
    </message>
    <message>
        <source>Play “%1”</source>
        <translation>„%1“ spielen</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>Richtig. %1</translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation>Noch nicht. %1</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>Alle Lektionen</translation>
    </message>
    <message>
        <source>▲ Your choice</source>
        <translation>▲ Deine Wahl</translation>
    </message>
</context>
<context>
    <name>lightsout::Tasks</name>
    <message>
        <source>Finish this chase. Look the last row up, press what the table says in the top row, and chase again.</source>
        <translation>Beende diese Jagd. Schlage die letzte Zeile nach, drücke oben, was die Tabelle sagt, und jage noch einmal.</translation>
    </message>
    <message>
        <source>Your chase</source>
        <translation>Deine Jagd</translation>
    </message>
    <message>
        <source>Two chases and one look at the table clear every 5 × 5 that can be solved.</source>
        <translation>Zwei Jagden und ein Blick in die Tabelle löschen jedes lösbare 5 × 5.</translation>
    </message>
    <message>
        <source>The chase is not finished: the light at %1 is on. Press below it.</source>
        <translation>Die Jagd ist nicht zu Ende: Das Licht in %1 ist an. Drücke darunter.</translation>
    </message>
    <message>
        <source>Lights are left in the last row, so the top row is not right yet. Look up the row that you have now.</source>
        <translation>In der letzten Zeile bleiben Lichter, also stimmt die oberste noch nicht. Schlage die Zeile nach, die du jetzt hast.</translation>
    </message>
    <message>
        <source>Add the two ringed presses to the board in your head. Then set the lights of the sum.</source>
        <translation>Addiere die beiden Drücke mit Ring im Kopf zum Brett. Setze dann die Lichter der Summe.</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>Die Summe</translation>
    </message>
    <message>
        <source>The board and two presses</source>
        <translation>Das Brett und zwei Drücke</translation>
    </message>
    <message>
        <source>Each light is its own little sum, so the order of presses cannot matter.</source>
        <translation>Jedes Licht ist eine eigene kleine Summe, also ist die Reihenfolge egal.</translation>
    </message>
    <message>
        <source>At %1, the light and the two presses add up to %2, which is %L3 modulo 2.</source>
        <translation>In %1 ergeben das Licht und die beiden Drücke %2, also %L3 modulo 2.</translation>
    </message>
    <message>
        <source>Mark the levers that put every lamp out. The lamps do not show what your marks do, so work with their equations.</source>
        <translation>Markiere die Hebel, die alle Lampen löschen. Die Lampen zeigen die Wirkung nicht, also rechne mit ihren Gleichungen.</translation>
    </message>
    <message>
        <source>Every lamp&apos;s equation holds.</source>
        <translation>Die Gleichung jeder Lampe stimmt.</translation>
    </message>
    <message>
        <source>%1 does not hold: you have marked %L2 of its levers, and that leaves the lamp on.</source>
        <translation>%1 stimmt nicht: Du hast %L2 ihrer Hebel markiert, und damit ist die Lampe an.</translation>
    </message>
    <message>
        <source>Lamp %1: %2 = %L3</source>
        <translation>Lampe %1: %2 = %L3</translation>
    </message>
    <message>
        <source>Find a quiet pattern: presses that leave this board dark. Start in the top row, and chase. A second click takes a press back.</source>
        <translation>Finde ein stilles Muster: Drücke, die dieses Brett dunkel lassen. Beginne oben und jage. Ein zweiter Klick nimmt einen Druck zurück.</translation>
    </message>
    <message>
        <source>Your presses, and what they do</source>
        <translation>Deine Drücke und ihre Wirkung</translation>
    </message>
    <message>
        <source>A pattern needs at least one press.</source>
        <translation>Ein Muster braucht mindestens einen Druck.</translation>
    </message>
    <message>
        <source>These presses are not quiet: an odd number of them reach the light at %1.</source>
        <translation>Diese Drücke sind nicht still: Eine ungerade Zahl davon erreicht das Licht in %1.</translation>
    </message>
    <message>
        <source>Add these presses to any solution on this board, and you have another.</source>
        <translation>Addiere diese Drücke zu einer Lösung auf diesem Brett, und du hast eine weitere.</translation>
    </message>
    <message>
        <source>Every press changes an even number of the framed lights. Click the board that is impossible.</source>
        <translation>Jeder Druck ändert eine gerade Zahl der umrahmten Lichter. Klicke auf das unlösbare Brett.</translation>
    </message>
    <message>
        <source>Board %L1</source>
        <translation>Brett %L1</translation>
    </message>
    <message>
        <source>Choose a board first.</source>
        <translation>Wähle zuerst ein Brett.</translation>
    </message>
    <message>
        <source>It has an odd number of framed lights on (%L1), and that can never become 0.</source>
        <translation>Eine ungerade Zahl seiner umrahmten Lichter ist an (%L1), und die kann nie 0 werden.</translation>
    </message>
    <message>
        <source>That board can be solved. It has an even number of framed lights on (%L1).</source>
        <translation>Dieses Brett ist lösbar. Eine gerade Zahl seiner umrahmten Lichter ist an (%L1).</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>Deine Merkzeichen</translation>
    </message>
</context>
<context>
    <name>lightsout::TextDialog</name>
    <message>
        <source>It is only a &amp;title</source>
        <translation>Es ist nur ein &amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>The text of the puzzle</source>
        <translation>Der Text des Rätsels</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Check the Text</source>
        <translation>Text prüfen</translation>
    </message>
    <message>
        <source>The puzzle appears here as soon as it can be read.</source>
        <translation>Das Rätsel erscheint hier, sobald es sich lesen lässt.</translation>
    </message>
    <message>
        <source>Everything is understood.</source>
        <translation>Alles wurde verstanden.</translation>
    </message>
    <message>
        <source>Open lets you choose.</source>
        <translation>„Öffnen“ lässt dich wählen.</translation>
    </message>
    <message>
        <source>That leaves out what is marked.</source>
        <translation>Das Markierte ist dabei ausgelassen.</translation>
    </message>
    <message>
        <source>Leave this &amp;field out</source>
        <translation>Dieses &amp;Feld auslassen</translation>
    </message>
</context>
<context>
    <name>lightsout::Tutor</name>
    <message>
        <source>Press %1.</source>
        <translation>Drück %1.</translation>
    </message>
    <message numerus="yes">
        <source>Press %1, %Ln time(s).</source>
        <translation>
            <numerusform>Drück %1, %Ln-mal.</numerusform>
            <numerusform>Drück %1, %Ln-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dashed light above it is on. This press puts it out, and touches nothing else in that row.</source>
        <translation>Das gestrichelte Licht darüber ist an. Dieser Tastendruck schaltet es aus und berührt in dessen Zeile sonst nichts.</translation>
    </message>
    <message>
        <source>The dashed light above it differs from the goal. This press puts it right, and touches nothing else in that row.</source>
        <translation>Das gestrichelte Licht darüber weicht vom Ziel ab. Dieser Tastendruck korrigiert es und berührt in dessen Zeile sonst nichts.</translation>
    </message>
    <message>
        <source>The chase left the dashed lights on.</source>
        <translation>Nach der Jagd sind die gestrichelten Lichter noch an.</translation>
    </message>
    <message>
        <source>The chase left the dashed lights wrong.</source>
        <translation>Nach der Jagd sind die gestrichelten Lichter noch falsch.</translation>
    </message>
    <message>
        <source>The highlighted line of the table gives the top-row presses that cancel them in the next chase.</source>
        <translation>Der hervorgehobene Eintrag der Tabelle nennt die Tastendrücke in der obersten Zeile, die sie bei der nächsten Jagd aufheben.</translation>
    </message>
    <message>
        <source>Each has a rule below. Added up, the rules give the top-row presses that cancel them in the next chase.</source>
        <translation>Für jedes steht unten eine Regel. Addiert ergeben sie die Tastendrücke in der obersten Zeile, die diese Lichter bei der nächsten Jagd aufheben.</translation>
    </message>
    <message>
        <source>Press below each light that is on, row by row, and the lights run down into the last row. What is left there tells you what to press in the top row. Then a second chase clears the board.</source>
        <translation>Drück Zeile für Zeile unter jedem Licht, das an ist, und die Lichter wandern in die letzte Zeile. Was dort übrig bleibt, sagt dir, was in der obersten Zeile zu drücken ist. Dann löst eine zweite Jagd das Brett.</translation>
    </message>
    <message>
        <source>Call a light wrong if it differs from the goal. Press below each wrong light, row by row, until only the last row has any. They tell you what to press in the top row. Then a second chase reaches the goal.</source>
        <translation>Ein Licht heiße falsch, wenn es vom Ziel abweicht. Drück Zeile für Zeile unter jedem falschen Licht, bis nur noch die letzte Zeile welche hat. Sie sagen dir, was in der obersten Zeile zu drücken ist. Dann erreicht eine zweite Jagd das Ziel.</translation>
    </message>
    <message>
        <source>That button has had a press too many, and this cancels it.</source>
        <translation>Diese Taste wurde einmal zu oft gedrückt, und das hebt es auf.</translation>
    </message>
    <message>
        <source>A single row is top row and last row at once, so there is nothing to chase. The look-up below solves it.</source>
        <translation>Eine einzelne Zeile ist oberste und letzte zugleich, also gibt es nichts zu jagen. Das Nachschlagen unten löst sie.</translation>
    </message>
    <message>
        <source>This chase will finish the board.</source>
        <translation>Diese Jagd wird das Brett lösen.</translation>
    </message>
    <message>
        <source>This last row is not in the table, so the board is impossible. The table has every last row that any presses can clear.</source>
        <translation>Diese letzte Zeile steht nicht in der Tabelle, also ist das Brett unlösbar. Die Tabelle enthält jede letzte Zeile, die sich überhaupt löschen lässt.</translation>
    </message>
    <message>
        <source>No presses in the top row lead to this last row. It would not be in a full table, so the board is impossible.</source>
        <translation>Keine Tastendrücke in der obersten Zeile führen zu dieser letzten Zeile. Sie stünde in keiner vollständigen Tabelle, also ist das Brett unlösbar.</translation>
    </message>
    <message>
        <source>Done. Chasing clears every board that can be cleared. Here is how it compares with the shortest way.</source>
        <translation>Fertig. Die Jagd löst jedes lösbare Brett. So schneidet sie gegen den kürzesten Weg ab.</translation>
    </message>
    <message>
        <source>There is nothing to chase. Start a new puzzle.</source>
        <translation>Es gibt nichts zu jagen. Beginne ein neues Rätsel.</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPage</name>
    <message>
        <source>Watch the solver</source>
        <translation>Dem Löser zusehen</translation>
    </message>
    <message>
        <source>Its own board</source>
        <translation>Eigenes Brett</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPanel</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <translation>%L1 je Sekunde</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ablaufen lassen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Let it set the speed</source>
        <translation>Tempo automatisch</translation>
    </message>
    <message>
        <source>Stop the race</source>
        <translation>Rennen anhalten</translation>
    </message>
    <message>
        <source>Race them</source>
        <translation>Wettrennen</translation>
    </message>
    <message>
        <source>Back to one method</source>
        <translation>Zurück zu einer Methode</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPlace</name>
    <message>
        <source>One &amp;Cycle</source>
        <translation>&amp;Ein Zyklus</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>S&amp;chneller</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>&amp;Use a Solution Found</source>
        <translation>&amp;Gefundene Lösung verwenden</translation>
    </message>
    <message>
        <source>Find &amp;Another Solution</source>
        <translation>Weitere Lösung &amp;finden</translation>
    </message>
    <message>
        <source>&amp;Idle Time…</source>
        <translation>&amp;Ruhezeit…</translation>
    </message>
    <message>
        <source>Idle Time</source>
        <translation>Ruhezeit</translation>
    </message>
    <message>
        <source>Seconds that the annealer rests after a solution
before it looks for another:</source>
        <translation>Sekunden, die der Annealer nach einer Lösung ruht,
bevor er eine weitere sucht:</translation>
    </message>
    <message>
        <source>Solution %L1</source>
        <translation>Lösung %L1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The shortest</source>
        <translation>Die kürzeste</translation>
    </message>
    <message>
        <source>Run t&amp;he Annealer</source>
        <translation>&amp;Annealer starten</translation>
    </message>
    <message>
        <source>&amp;Pause the Annealer</source>
        <translation>Annealer an&amp;halten</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Zusehen</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>&amp;Zusehen</translation>
    </message>
    <message>
        <source>Use solution</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Mark one of the solutions found on the board</source>
        <translation>Eine der gefundenen Lösungen auf dem Brett markieren</translation>
    </message>
    <message>
        <source>Find another</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Watch it at full size</source>
        <translation>In voller Größe zusehen</translation>
    </message>
</context>
<context>
    <name>lightsout::Watching</name>
    <message numerus="yes">
        <source>%L1 → %Ln wrong light(s)</source>
        <translation>
            <numerusform>%L1 → %Ln falsches Licht</numerusform>
            <numerusform>%L1 → %Ln falsche Lichter</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck, so it pokes: it presses %1, whatever that does.</source>
        <translation>Festgefahren, also stößt er an: Er drückt %1, egal was das bewirkt.</translation>
    </message>
    <message>
        <source>Worse, so it is taken back.</source>
        <translation>Schlechter, also wird er zurückgenommen.</translation>
    </message>
    <message>
        <source>That is %L1 in a row. At %L2 it is stuck, and pokes the board.</source>
        <translation>Das ist Nummer %L1 in Folge. Bei %L2 ist er festgefahren und stößt das Brett an.</translation>
    </message>
    <message>
        <source>Worse, but kept by chance.</source>
        <translation>Schlechter, aber zufällig behalten.</translation>
    </message>
    <message>
        <source>While it is hot, it takes risks. That lets it climb out of dead ends.</source>
        <translation>Solange er heiß ist, wagt er etwas. So klettert er aus Sackgassen.</translation>
    </message>
    <message>
        <source>Better, so it is kept.</source>
        <translation>Besser, also bleibt er.</translation>
    </message>
    <message>
        <source>No worse, so it is kept.</source>
        <translation>Nicht schlechter, also bleibt er.</translation>
    </message>
    <message>
        <source>Each try is one cycle. The wrong lights are its errors, and it wants none.</source>
        <translation>Jeder Versuch ist ein Zyklus. Die falschen Lichter sind seine Fehler, und er will keine.</translation>
    </message>
    <message>
        <source>Cycle %L1: it tries %2, and chases that down</source>
        <translation>Zyklus %L1: Er versucht %2 und jagt das nach unten</translation>
    </message>
    <message>
        <source>Cycle %L1: it tries %2</source>
        <translation>Zyklus %L1: Er versucht %2</translation>
    </message>
    <message>
        <source>First it jumped far from the solution that it has, to find another.</source>
        <translation>Zuerst sprang er weit weg von seiner Lösung, um eine andere zu finden.</translation>
    </message>
    <message>
        <source>It looks for another solution after %1 of rest.</source>
        <translation>Nach %1 Ruhe sucht er eine weitere Lösung.</translation>
    </message>
    <message>
        <source>That is the only solution.</source>
        <translation>Das ist die einzige Lösung.</translation>
    </message>
    <message>
        <source>It has found every solution.</source>
        <translation>Er hat alle Lösungen gefunden.</translation>
    </message>
    <message>
        <source>Impossible. Fewest errors reached: %L1.</source>
        <translation>Unlösbar. Bisher wenigste Fehler: %L1.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>Searching at a temperature of %L1.</source>
        <translation>Sucht bei einer Temperatur von %L1.</translation>
    </message>
    <message>
        <source>Looking for another solution…</source>
        <translation>Sucht eine weitere Lösung…</translation>
    </message>
    <message>
        <source>Using single presses: chasing needs a plain grid, the plus and one goal.</source>
        <translation>Einzelne Tastendrücke: Die Jagd braucht ein einfaches Gitter, das Plus und ein Ziel.</translation>
    </message>
    <message>
        <source>Searching. On this board, chased rows are far faster.</source>
        <translation>Sucht. Die Lichterjagd ist hier viel schneller.</translation>
    </message>
    <message>
        <source>Solving its own copy by trial and error…</source>
        <translation>Löst eine eigene Kopie durch Ausprobieren…</translation>
    </message>
    <message>
        <source>Nothing left to solve.</source>
        <translation>Nichts mehr zu lösen.</translation>
    </message>
    <message>
        <source>Waiting, so as not to spoil this puzzle.</source>
        <translation>Wartet, um dieses Rätsel nicht zu verraten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong light(s)</source>
        <translation>
            <numerusform>%Ln falsches Licht</numerusform>
            <numerusform>%Ln falsche Lichter</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial and error</source>
        <translation>Versuch und Irrtum</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>Abkühlung</translation>
    </message>
    <message>
        <source>Chased rows</source>
        <translation>Lichterjagd</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Meine eigene</translation>
    </message>
    <message>
        <source>Single presses, and pokes</source>
        <translation>Einzelne Drücke und Stöße</translation>
    </message>
    <message>
        <source>Takes risks early, fewer later</source>
        <translation>Wagt anfangs viel, später weniger</translation>
    </message>
    <message>
        <source>Guesses the top row only</source>
        <translation>Rät nur die oberste Zeile</translation>
    </message>
    <message>
        <source>Pokes, temperature, seed</source>
        <translation>Stöße, Temperatur, Startwert</translation>
    </message>
    <message>
        <source>It chases the lights into the last row. Then it tries presses in the top row only, and chases each down.</source>
        <translation>Er jagt die Lichter in die letzte Zeile. Dann versucht er nur Drücke in der obersten und jagt jeden nach unten.</translation>
    </message>
    <message>
        <source>It tries a random press. At first it keeps some that do harm, and as it cools it keeps fewer of those.</source>
        <translation>Er versucht einen zufälligen Druck. Anfangs behält er manche, die schaden, und beim Abkühlen immer weniger.</translation>
    </message>
    <message>
        <source>It tries a random press, and keeps it unless more lights go wrong. In a dead end, it pokes the board to get out.</source>
        <translation>Er versucht einen zufälligen Druck und behält ihn, außer es werden mehr Lichter falsch. In einer Sackgasse stößt er das Brett an, um herauszukommen.</translation>
    </message>
    <message>
        <source>This board is too large for trial and error, so the annealer rests. The solution shown comes from the exact solver.</source>
        <translation>Dieses Brett ist zu groß für Versuch und Irrtum, darum ruht der Annealer. Die gezeigte Lösung kommt vom exakten Löser.</translation>
    </message>
    <message>
        <source>The annealer finds which buttons to press, but no order for them, so it rests here. The solution shown comes from the exact solver.</source>
        <translation>Der Annealer findet die Tasten, aber keine Reihenfolge, darum ruht er hier. Die gezeigte Lösung kommt vom exakten Löser.</translation>
    </message>
    <message>
        <source>The annealer turns buttons one way only, and counts every light, so it rests here. The solution shown comes from the exact solver.</source>
        <translation>Der Annealer dreht Tasten nur in eine Richtung und zählt jedes Licht, darum ruht er hier. Die gezeigte Lösung kommt vom exakten Löser.</translation>
    </message>
    <message>
        <source>No button changes any light, so the annealer has nothing to try.</source>
        <translation>Keine Taste ändert ein Licht, also hat der Annealer nichts zu probieren.</translation>
    </message>
    <message>
        <source>one try</source>
        <translation>einem Versuch</translation>
    </message>
    <message>
        <source>%L1 tries</source>
        <translation>%L1 Versuchen</translation>
    </message>
    <message>
        <source>Solved by the first chase, with %1.</source>
        <translation>Mit der ersten Jagd gelöst: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln try(s) all made it worse, so this looks like a dead end. A poke jumps out of it, even at a cost, so that other presses can help again.</source>
        <translation>
            <numerusform>%Ln Versuch machte es zuletzt schlechter: wohl eine Sackgasse. Ein Stoß springt heraus, auch wenn das etwas kostet, damit andere Drücke wieder helfen können.</numerusform>
            <numerusform>Die letzten %Ln Versuche machten es alle schlechter: wohl eine Sackgasse. Ein Stoß springt heraus, auch wenn das etwas kostet, damit andere Drücke wieder helfen können.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, which is worse again</source>
        <translation>%1, wieder schlechter</translation>
    </message>
    <message>
        <source>The shortest has %L1.</source>
        <translation>Die kürzeste Lösung hat %L1.</translation>
    </message>
    <message>
        <source>Solved its copy after %1, with %2.</source>
        <translation>Kopie gelöst nach %1: %2.</translation>
    </message>
</context>
<context>
    <name>lightsout::WinBanner</name>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>To the levels</source>
        <translation>Zu den Leveln</translation>
    </message>
    <message>
        <source>Cleared, but too many repeats</source>
        <translation>Zu viele Wiederholungen</translation>
    </message>
    <message>
        <source>Solved at par</source>
        <translation>Mit Par gelöst</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s), with %L1 allowed. The marked buttons were pressed too often.</source>
        <translation>
            <numerusform>%Ln Wiederholung, erlaubt: %L1. Die markierten Tasten wurden zu oft gedrückt.</numerusform>
            <numerusform>%Ln Wiederholungen, erlaubt: %L1. Die markierten Tasten wurden zu oft gedrückt.</numerusform>
        </translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>Par %L1</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message>
        <source>with undo</source>
        <translation>mit Rückgängig</translation>
    </message>
    <message numerus="yes">
        <source>streak: %Ln day(s)</source>
        <translation>
            <numerusform>Serie: %Ln Tag</numerusform>
            <numerusform>Serie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>For three stars, reach par without help or undo.</source>
        <translation>Drei Sterne: Par ohne Hilfe und Rückgängig.</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Mit Hilfe gelöst</translation>
    </message>
    <message>
        <source>not counted for the streak</source>
        <translation>zählt nicht für die Serie</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>Kapitel geschafft: %1</translation>
    </message>
    <message>
        <source>You have %L1 of this chapter&apos;s %L2 stars.</source>
        <translation>Du hast %L1 der %L2 Sterne dieses Kapitels.</translation>
    </message>
</context>
<context>
    <name>lightsout::Wording</name>
    <message>
        <source>about %L1 × 10%2</source>
        <translation>etwa %L1 × 10%2</translation>
    </message>
    <message>
        <source>%L1 × %L2</source>
        <translation>%L1 × %L2</translation>
    </message>
    <message>
        <source>row %L1, column %L2</source>
        <translation>Zeile %L1, Spalte %L2</translation>
    </message>
    <message numerus="yes">
        <source>%L1 press(es)</source>
        <translation>
            <numerusform>%L1 Zug</numerusform>
            <numerusform>%L1 Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solution(s)</source>
        <translation>
            <numerusform>%1 Lösung</numerusform>
            <numerusform>%1 Lösungen</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 boards, and every one can be solved in exactly one way.</source>
        <translation>Es gibt %1 Bretter, und jedes ist auf genau eine Weise lösbar.</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 boards. Of those, %2 can be solved, each in %3 way(s).</source>
        <translation>
            <numerusform>Es gibt %1 Bretter. Davon sind %2 lösbar, jedes auf %3 Weise.</numerusform>
            <numerusform>Es gibt %1 Bretter. Davon sind %2 lösbar, jedes auf %3 Weisen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %Ln light(s) makes it solvable, and no fewer will do.</source>
        <translation>
            <numerusform>%Ln Licht zu ändern macht es lösbar, und weniger reicht nicht.</numerusform>
            <numerusform>%Ln Lichter zu ändern macht es lösbar, und weniger reichen nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %Ln light(s) makes it solvable. Fewer might do, but none were found.</source>
        <translation>
            <numerusform>%Ln Licht zu ändern macht es lösbar. Vielleicht geht es mit weniger, gefunden wurde aber nichts.</numerusform>
            <numerusform>%Ln Lichter zu ändern macht es lösbar. Vielleicht geht es mit weniger, gefunden wurde aber nichts.</numerusform>
        </translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>die Regeln</translation>
    </message>
    <message>
        <source>the moves</source>
        <translation>die Züge</translation>
    </message>
    <message>
        <source>This format leaves out %1.</source>
        <translation>Dieses Format lässt %1 weg.</translation>
    </message>
    <message>
        <source>the field “%1”</source>
        <translation>das Feld „%1“</translation>
    </message>
    <message>
        <source>“%2” in line %1</source>
        <translation>„%2“ in Zeile %1</translation>
    </message>
    <message>
        <source>“%1” at the end</source>
        <translation>„%1“ am Ende</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln weitere</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: %1.</source>
        <translation>Übergangen: %1.</translation>
    </message>
    <message>
        <source>Read as %1, %2.</source>
        <translation>Gelesen: %1, %2.</translation>
    </message>
    <message>
        <source>The goal is a picture.</source>
        <translation>Das Ziel ist ein Bild.</translation>
    </message>
    <message>
        <source>The goal is all off.</source>
        <translation>Das Ziel: alle aus.</translation>
    </message>
    <message>
        <source>The goal is all on.</source>
        <translation>Das Ziel: alle an.</translation>
    </message>
    <message>
        <source>The goal is all the same.</source>
        <translation>Das Ziel: alle gleich.</translation>
    </message>
    <message>
        <source>The goal is all %1.</source>
        <translation>Das Ziel: alle %1.</translation>
    </message>
    <message>
        <source>Press in this order: %1.</source>
        <translation>Drück in dieser Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>%1 once</source>
        <translation>%1 einmal</translation>
    </message>
    <message>
        <source>%1 twice</source>
        <translation>%1 zweimal</translation>
    </message>
    <message>
        <source>%1 three times</source>
        <translation>%1 dreimal</translation>
    </message>
    <message>
        <source>%1 four times</source>
        <translation>%1 viermal</translation>
    </message>
    <message>
        <source>%1 five times</source>
        <translation>%1 fünfmal</translation>
    </message>
    <message>
        <source>%1 six times</source>
        <translation>%1 sechsmal</translation>
    </message>
    <message>
        <source>%1 seven times</source>
        <translation>%1 siebenmal</translation>
    </message>
    <message>
        <source>%1 eight times</source>
        <translation>%1 achtmal</translation>
    </message>
    <message>
        <source>%1 nine times</source>
        <translation>%1 neunmal</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>Drück %1.</translation>
    </message>
    <message>
        <source>Press %1 and %2.</source>
        <translation>Drück %1 und %2.</translation>
    </message>
    <message>
        <source>No order of presses was found before the search stopped. There may still be one.</source>
        <translation>Bis zum Ende der Suche wurde keine Reihenfolge gefunden. Es kann trotzdem eine geben.</translation>
    </message>
    <message>
        <source>button %1</source>
        <translation>Taste %1</translation>
    </message>
    <message>
        <source>Press %1</source>
        <comment>a step</comment>
        <translation>Drücke %1</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>das Ziel</translation>
    </message>
    <message>
        <source>%1, par %L2</source>
        <translation>%1, Par %L2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>mit Hilfe</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Serie: %Ln Tag</numerusform>
            <numerusform>Serie: %Ln Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 weitere.</translation>
    </message>
    <message>
        <source>Make every arrow point the same way.</source>
        <translation>Lass alle Pfeile in dieselbe Richtung zeigen.</translation>
    </message>
    <message>
        <source>Make every light the same.</source>
        <translation>Mach alle Lichter gleich.</translation>
    </message>
    <message>
        <source>Bring them all to: %1.</source>
        <translation>Bring alle auf: %1.</translation>
    </message>
    <message>
        <source>Bring each to the mark in its corner, and the rest to: %1.</source>
        <translation>Bring jedes auf das Zeichen in seiner Ecke und die übrigen auf: %1.</translation>
    </message>
    <message>
        <source>Turn every light off.</source>
        <translation>Schalte alle Lichter aus.</translation>
    </message>
    <message>
        <source>Turn every light on.</source>
        <translation>Schalte alle Lichter an.</translation>
    </message>
    <message>
        <source>Bring every light to 1.</source>
        <translation>Bring jedes Licht auf 1.</translation>
    </message>
    <message>
        <source>Bring each light to the number in its corner, and the rest to dark.</source>
        <translation>Bring jedes Licht auf die Zahl in seiner Ecke und schalte die übrigen aus.</translation>
    </message>
    <message>
        <source>Light the dotted cells, and no others.</source>
        <translation>Schalte genau die Felder mit Punkt an.</translation>
    </message>
    <message>
        <source>replayed after seeing an answer</source>
        <translation>nach Ansehen einer Lösung erneut gespielt</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 nach links</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 nach rechts</translation>
    </message>
    <message>
        <source>The goal is all at %1.</source>
        <translation>Das Ziel ist: alle auf %1.</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>%1 zurück</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2-mal)</translation>
    </message>
    <message>
        <source>Push %1</source>
        <comment>a step</comment>
        <translation>Schiebe %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <comment>a step</comment>
        <translation>Drehe %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln Schub</numerusform>
            <numerusform>%Ln Schübe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln step(s)</source>
        <translation>
            <numerusform>%1 in %Ln Schritt</numerusform>
            <numerusform>%1 in %Ln Schritten</numerusform>
        </translation>
    </message>
    <message>
        <source>Push in this order: %1.</source>
        <translation>Schiebe in dieser Reihenfolge: %1.</translation>
    </message>
    <message>
        <source>No order of presses that the rules allow leads to the goal.</source>
        <translation>Keine Reihenfolge von Drücken, die die Regeln erlauben, führt zum Ziel.</translation>
    </message>
    <message>
        <source>Line up the plates, at any place.</source>
        <translation>Bringe die Platten in eine Linie, an beliebiger Stelle.</translation>
    </message>
    <message>
        <source>Bring every plate into the band.</source>
        <translation>Bringe jede Platte in das Band.</translation>
    </message>
    <message>
        <source>Line up the rings, in any direction.</source>
        <translation>Richte die Ringe gleich aus, in beliebiger Richtung.</translation>
    </message>
    <message>
        <source>Turn each ring to its mark.</source>
        <translation>Drehe jeden Ring auf seine Marke.</translation>
    </message>
</context>
<context>
    <name>lightsout::cli::Cli</name>
    <message>
        <source>Cycles: %L1. Pokes: %L2. Seed: %3.</source>
        <translation>Zyklen: %L1. Stöße: %L2. Startwert: %3.</translation>
    </message>
    <message>
        <source>Not solved when the cycles ran out. Errors: %L1. Fewest reached: %L2.</source>
        <translation>Nicht gelöst, als die Zyklen aufgebraucht waren. Fehler: %L1. Wenigste erreichte: %L2.</translation>
    </message>
    <message>
        <source>The annealer cannot tell whether a board is impossible. The solve command can.</source>
        <translation>Der Annealer erkennt nicht, ob ein Brett unlösbar ist. Der Befehl solve kann das.</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Gelöst: %1.</translation>
    </message>
    <message>
        <source>Annealing:</source>
        <translation>Annealer läuft:</translation>
    </message>
    <message>
        <source>[FILE] [options]</source>
        <translation>[DATEI] [Optionen]</translation>
    </message>
    <message>
        <source>single (the default) for single presses, or chased for chased rows.</source>
        <translation>single (Vorgabe) für Einzelzüge oder chased für die Lichterjagd.</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>ART</translation>
    </message>
    <message>
        <source>Give up after this many cycles. %1 by default.</source>
        <translation>Nach so vielen Zyklen aufgeben. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe zeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version zeigen.</translation>
    </message>
    <message>
        <source>Only one file can be read, and “%1” is a second.</source>
        <translation>Es kann nur eine Datei gelesen werden, und „%1“ ist eine zweite.</translation>
    </message>
    <message>
        <source>This command reads no file, but “%1” was given.</source>
        <translation>Dieser Befehl liest keine Datei, aber „%1“ wurde angegeben.</translation>
    </message>
    <message>
        <source>--%1 cannot be empty.</source>
        <translation>--%1 darf nicht leer sein.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>eine ganze Zahl von %1 bis %2</translation>
    </message>
    <message>
        <source>a number of seconds, such as 2.5</source>
        <translation>eine Zahl von Sekunden wie 2.5</translation>
    </message>
    <message>
        <source>a width and a height, such as 5x5</source>
        <translation>eine Breite und eine Höhe wie 5x5</translation>
    </message>
    <message>
        <source>--%1 is needed. It takes %2.</source>
        <translation>--%1 fehlt. Die Option erwartet %2.</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 erwartet %2, nicht „%3“.</translation>
    </message>
    <message>
        <source>Print one JSON object a line, the same in every locale.</source>
        <translation>Ein JSON-Objekt pro Zeile ausgeben, in jeder Sprache gleich.</translation>
    </message>
    <message>
        <source>The same seed gives the same result. Random by default.</source>
        <translation>Derselbe Startwert liefert dasselbe Ergebnis. Vorgabe: zufällig.</translation>
    </message>
    <message>
        <source>The board&apos;s size, width first. A preset has one of its own.</source>
        <translation>Die Größe des Bretts, Breite zuerst. Eine Vorlage hat ihre eigene.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>Press each button marked 1, in any order:</source>
        <translation>Drück jede mit 1 markierte Taste, in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>Press each button as often as its digit says, in any order:</source>
        <translation>Drück jede Taste so oft, wie ihre Ziffer sagt, in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>One of %1. Code is a share code, and lightsout a saved game.</source>
        <translation>Eines von %1. code ist ein Rätselcode, lightsout ein Spielstand.</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translation>FORMAT</translation>
    </message>
    <message>
        <source>Create or replace this file, instead of printing.</source>
        <translation>Diese Datei anlegen oder ersetzen, statt auszugeben.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>[FILE] --to FORMAT [options]</source>
        <translation>[DATEI] --to FORMAT [Optionen]</translation>
    </message>
    <message>
        <source>Write a puzzle in another format.</source>
        <translation>Ein Rätsel in einem anderen Format schreiben.</translation>
    </message>
    <message>
        <source>Give either --par or --grade.</source>
        <translation>Gib entweder --par oder --grade an.</translation>
    </message>
    <message>
        <source>Par %L1, seed %2.</source>
        <translation>Par %L1, Startwert %2.</translation>
    </message>
    <message>
        <source>--size WxH (--par N | --grade GRADE) [options]</source>
        <translation>--size WxH (--par N | --grade STUFE) [Optionen]</translation>
    </message>
    <message>
        <source>Make a puzzle whose shortest solution has an exact length.</source>
        <translation>Ein Rätsel erzeugen, dessen kürzeste Lösung eine genaue Länge hat.</translation>
    </message>
    <message>
        <source>The number of presses in the shortest solution.</source>
        <translation>Die Zahl der Tastendrücke in der kürzesten Lösung.</translation>
    </message>
    <message>
        <source>easy, medium, hard or expert: a par that suits the size.</source>
        <translation>easy, medium, hard oder expert: ein Par, das zur Größe passt.</translation>
    </message>
    <message>
        <source>GRADE</source>
        <translation>STUFE</translation>
    </message>
    <message>
        <source>Make this many, each from the next seed.</source>
        <translation>So viele erzeugen, jedes mit dem nächsten Startwert.</translation>
    </message>
    <message>
        <source>%1 has nullity %L2. That counts its independent quiet patterns: sets of presses that change nothing.</source>
        <translation>%1 hat %L2 unabhängige stille Muster (der Defekt der Matrix): Mengen von Tastendrücken, die nichts ändern.</translation>
    </message>
    <message>
        <source>Every quiet pattern is a sum of these:</source>
        <translation>Jedes stille Muster ist eine Summe aus diesen:</translation>
    </message>
    <message>
        <source>A table for light chasing is given for classic rules up to %L1 wide.</source>
        <translation>Eine Tabelle für die Lichterjagd gibt es für klassische Regeln bis zur Breite %L1.</translation>
    </message>
    <message>
        <source>One chase clears every solvable board.</source>
        <translation>Eine einzige Jagd löst jedes lösbare Brett.</translation>
    </message>
    <message>
        <source>The last row after a chase, and what to press in the top row before chasing again:</source>
        <translation>Die letzte Zeile nach einer Jagd, und was vor der nächsten in der obersten Zeile zu drücken ist:</translation>
    </message>
    <message>
        <source>--size WxH [options]</source>
        <translation>--size WxH [Optionen]</translation>
    </message>
    <message>
        <source>Give a board&apos;s nullity, its quiet patterns and its table for light chasing.</source>
        <translation>Die stillen Muster eines Bretts, ihre Anzahl und seine Tabelle für die Lichterjagd ausgeben.</translation>
    </message>
    <message>
        <source>Leave the rule options out, or convert it to text first.</source>
        <translation>Lass die Regeloptionen weg, oder wandle die Datei zuerst in Text um.</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>a symbol that stands for a light, such as O or X</source>
        <translation>ein Zeichen, das für ein Licht steht, etwa O oder X</translation>
    </message>
    <message>
        <source>%1: Its holes are not those of the board.</source>
        <translation>%1: Die Löcher sind nicht die des Bretts.</translation>
    </message>
    <message>
        <source>The board&apos;s size, width first, where the input leaves it open.</source>
        <translation>Die Größe des Bretts, Breite zuerst, wenn die Eingabe sie offenlässt.</translation>
    </message>
    <message>
        <source>The symbol that is on, where the input leaves it open.</source>
        <translation>Das Zeichen für „an“, wenn die Eingabe es offenlässt.</translation>
    </message>
    <message>
        <source>SYMBOL</source>
        <translation>ZEICHEN</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>ZIEL</translation>
    </message>
    <message>
        <source>The board and --target cannot both come from standard input.</source>
        <translation>Das Brett und --target können nicht beide von der Standardeingabe kommen.</translation>
    </message>
    <message>
        <source>%L1 s, about %L2% done</source>
        <translation>%L1 s, etwa %L2 % erledigt</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%1 %2. Ctrl+C gives the best so far.</source>
        <translation>%1 %2. Strg+C liefert das bisher Beste.</translation>
    </message>
    <message>
        <source>Usage: lightsout-cli COMMAND [FILE] [options]</source>
        <translation>Aufruf: lightsout-cli BEFEHL [DATEI] [Optionen]</translation>
    </message>
    <message>
        <source>Usage: lightsout-cli %1 %2</source>
        <translation>Aufruf: lightsout-cli %1 %2</translation>
    </message>
    <message>
        <source>No command was given. --help lists them.</source>
        <translation>Es wurde kein Befehl angegeben. --help listet sie auf.</translation>
    </message>
    <message>
        <source>“%1” is not a command. --help lists them.</source>
        <translation>„%1“ ist kein Befehl. --help listet sie auf.</translation>
    </message>
    <message>
        <source>There is not enough memory for a board of this size.</source>
        <translation>Für ein Brett dieser Größe reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>Opposite edges join.</source>
        <translation>Gegenüberliegende Ränder sind verbunden.</translation>
    </message>
    <message>
        <source>What a press changes: %1, or a mask around the button such as 110/010/100.</source>
        <translation>Was ein Tastendruck ändert: %1 oder eine Maske um die Taste wie 110/010/100.</translation>
    </message>
    <message>
        <source>one of %1, or a mask of 0 and 1 with odd sides and at least one 1, such as 110/010/100</source>
        <translation>eines von %1 oder eine Maske aus 0 und 1 mit ungeraden Seiten und mindestens einer 1, etwa 110/010/100</translation>
    </message>
    <message>
        <source>This preset is wired for %1 only.</source>
        <translation>Diese Vorlage ist nur für %1 verdrahtet.</translation>
    </message>
    <message>
        <source>The search was interrupted. This is the best so far.</source>
        <translation>Die Suche wurde unterbrochen. Dies ist das bisher Beste.</translation>
    </message>
    <message>
        <source>The time ran out. A longer --time-limit may find a shorter solution, or prove this one.</source>
        <translation>Die Zeit ist abgelaufen. Ein längeres --time-limit findet vielleicht eine kürzere Lösung oder beweist diese.</translation>
    </message>
    <message>
        <source>This board has too many solutions for one to be proven shortest.</source>
        <translation>Dieses Brett hat zu viele Lösungen, um eine als kürzeste zu beweisen.</translation>
    </message>
    <message>
        <source>A PBM file holds one board, so it cannot be the --output of --each.</source>
        <translation>Eine PBM-Datei fasst nur ein Brett und kann daher nicht --output von --each sein.</translation>
    </message>
    <message>
        <source>%1: Its folder does not exist.</source>
        <translation>%1: Der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>%1 Use --output FILE.pbm.</source>
        <translation>%1 Nimm --output DATEI.pbm.</translation>
    </message>
    <message>
        <source>Looking for the smallest repair:</source>
        <translation>Suche nach der kleinsten Reparatur:</translation>
    </message>
    <message>
        <source>Looking for the shortest solution:</source>
        <translation>Suche nach der kürzesten Lösung:</translation>
    </message>
    <message>
        <source>Impossible, so there are no presses to write.</source>
        <translation>Unlösbar, also gibt es keine Tastendrücke zu schreiben.</translation>
    </message>
    <message>
        <source>Impossible. Every press changes an even number of the lights marked 1, and an odd number of them are wrong:</source>
        <translation>Unlösbar. Jeder Tastendruck ändert eine gerade Anzahl der mit 1 markierten Lichter, und eine ungerade Anzahl von ihnen ist falsch:</translation>
    </message>
    <message>
        <source>Impossible. Add up the lights, each as often as shown here. Modulo %L1 no press changes that sum, and it is not the goal&apos;s:</source>
        <translation>Unlösbar. Addiere die Lichter, jedes so oft wie hier gezeigt. Modulo %L1 ändert kein Tastendruck diese Summe, und sie ist nicht die des Ziels:</translation>
    </message>
    <message>
        <source>Add this to the board:</source>
        <translation>Addiere dies zum Brett:</translation>
    </message>
    <message>
        <source>Already solved: there is nothing to press.</source>
        <translation>Schon gelöst: Es gibt nichts zu drücken.</translation>
    </message>
    <message>
        <source>Solvable in %1, proven shortest (%2).</source>
        <translation>Lösbar: %1, nachweislich die kürzeste Lösung (%2).</translation>
    </message>
    <message>
        <source>Solvable in %1, not proven shortest (%2).</source>
        <translation>Lösbar: %1, nicht als kürzeste bewiesen (%2).</translation>
    </message>
    <message>
        <source>Solve the board of this size with every light on, instead of a file.</source>
        <translation>Statt einer Datei das Brett dieser Größe lösen, auf dem alle Lichter an sind.</translation>
    </message>
    <message>
        <source>Skip the search for the shortest.</source>
        <translation>Die Suche nach der kürzesten Lösung überspringen.</translation>
    </message>
    <message>
        <source>After this long, give the best solution so far. %1 by default.</source>
        <translation>Nach dieser Zeit die bisher beste Lösung ausgeben. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEKUNDEN</translation>
    </message>
    <message>
        <source>The input holds many boards: one a line, or blocks between blank lines.</source>
        <translation>Die Eingabe enthält viele Bretter: eines pro Zeile oder Blöcke zwischen Leerzeilen.</translation>
    </message>
    <message>
        <source>Find the shortest solution, or prove that there is none.</source>
        <translation>Die kürzeste Lösung finden oder beweisen, dass es keine gibt.</translation>
    </message>
    <message>
        <source>The annealer finds which buttons to press, but no order for them. Use the solve command.</source>
        <translation>Der Annealer findet die Tasten, aber keine Reihenfolge für sie. Nimm den Befehl solve.</translation>
    </message>
    <message>
        <source>--moves chased needs the plus pattern on a plain grid, without wrap or holes, and one goal.</source>
        <translation>--moves chased braucht das Plus auf einem einfachen Gitter, ohne verbundene Ränder oder Löcher, und ein Ziel.</translation>
    </message>
    <message>
        <source>The rules and the goal of a known game: %1. The options below adjust it.</source>
        <translation>Die Regeln und das Ziel eines bekannten Spiels: %1. Die folgenden Optionen passen es an.</translation>
    </message>
    <message>
        <source>hexagon or cube, in place of a grid. --size N gives its side.</source>
        <translation>hexagon oder cube statt eines Gitters. --size N gibt die Seite an.</translation>
    </message>
    <message>
        <source>SHAPE</source>
        <translation>FORM</translation>
    </message>
    <message>
        <source>any, lit (only a light that is on can be pressed) or alternate (a lit one, then a dark one).</source>
        <translation>any, lit (nur ein leuchtendes Licht lässt sich drücken) oder alternate (ein helles, dann ein dunkles).</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>Lights that cannot be pressed, such as r1c1,r2c3.</source>
        <translation>Lichter, die sich nicht drücken lassen, etwa r1c1,r2c3.</translation>
    </message>
    <message>
        <source>LIGHTS</source>
        <translation>LICHTER</translation>
    </message>
    <message>
        <source>a whole number from 2 to %1, or as many different names between commas</source>
        <translation>eine ganze Zahl von 2 bis %1 oder ebenso viele verschiedene Namen mit Kommas dazwischen</translation>
    </message>
    <message>
        <source>These figures are for one fixed goal, and presses in any order.</source>
        <translation>Diese Zahlen gelten für ein festes Ziel und Tastendrücke in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Impossible. Add up the lights, each as often as shown here. Modulo %L1 no press changes that sum. It is 0 when all are the same, and it is not 0 now:</source>
        <translation>Unlösbar. Addiere die Lichter, jedes so oft wie hier gezeigt. Modulo %L1 ändert kein Tastendruck diese Summe. Sie ist 0, wenn alle gleich sind, und jetzt ist sie es nicht:</translation>
    </message>
    <message>
        <source>Impossible. Every press changes an even number of these lights, and an odd number of them are wrong:</source>
        <translation>Unlösbar. Jeder Tastendruck ändert eine gerade Zahl dieser Lichter, und eine ungerade Zahl davon ist falsch:</translation>
    </message>
    <message>
        <source>Solvable in %1, proven shortest.</source>
        <translation>Lösbar: %1, nachweislich die kürzeste Lösung.</translation>
    </message>
    <message>
        <source>Solvable in %1, not proven shortest.</source>
        <translation>Lösbar: %1, nicht nachweislich die kürzeste Lösung.</translation>
    </message>
    <message>
        <source>They all end as: %1.</source>
        <translation>Am Ende sind alle: %1.</translation>
    </message>
    <message>
        <source>A longer --time-limit may settle it.</source>
        <translation>Ein längeres --time-limit kann es klären.</translation>
    </message>
    <message>
        <source>Impossible.</source>
        <translation>Unlösbar.</translation>
    </message>
    <message>
        <source>Change these:</source>
        <translation>Ändere diese:</translation>
    </message>
    <message>
        <source>This board is too large for an order to be proven shortest.</source>
        <translation>Dieses Brett ist zu groß, um eine Reihenfolge als kürzeste nachzuweisen.</translation>
    </message>
    <message>
        <source>A puzzle may also be written in words, such as:</source>
        <translation>Ein Rätsel lässt sich auch in Worten schreiben, etwa so:</translation>
    </message>
    <message>
        <source>a number from 0 up, such as 0.8</source>
        <translation>eine Zahl ab 0, etwa 0.8</translation>
    </message>
    <message>
        <source>a factor from 0 to 1, such as 0.9999</source>
        <translation>einen Faktor von 0 bis 1, etwa 0.9999</translation>
    </message>
    <message>
        <source>Solve by trial and error, as the window does in Watch.</source>
        <translation>Durch Ausprobieren lösen, wie das Fenster unter „Zusehen“.</translation>
    </message>
    <message>
        <source>Poke after this many discarded moves in a row, or with 0 never. %1 by default.</source>
        <translation>Nach so vielen verworfenen Zügen in Folge anstoßen, bei 0 nie. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>The random moves in a poke. %1 by default.</source>
        <translation>Die zufälligen Züge eines Stoßes. Vorgabe: %1.</translation>
    </message>
    <message>
        <source>Keep a move that adds d errors with the chance e^(-d/T). 0 by default.</source>
        <translation>Einen Zug, der d Fehler hinzufügt, mit der Wahrscheinlichkeit e^(-d/T) behalten. Vorgabe: 0.</translation>
    </message>
    <message>
        <source>Multiply the temperature by this after each cycle. 1 by default.</source>
        <translation>Die Temperatur nach jedem Zyklus hiermit multiplizieren. Vorgabe: 1.</translation>
    </message>
    <message>
        <source>A picture can be neither the --target nor the input of --each.</source>
        <translation>Ein Bild kann weder das --target noch die Eingabe von --each sein.</translation>
    </message>
    <message>
        <source>--%1 is for pictures, and the input is none.</source>
        <translation>--%1 ist für Bilder, und die Eingabe ist keines.</translation>
    </message>
    <message>
        <source>FILE is a board or a screenshot in any format that the game opens; - or none is
standard input. Every command has --help.
Exit codes: 0 done, 1 no solution, 2 bad input.</source>
        <translation>DATEI ist ein Brett oder ein Bildschirmfoto in einem Format, das das Spiel öffnet; - oder
keine ist die Standardeingabe. Jeder Befehl hat --help.
Exit-Codes: 0 fertig, 1 keine Lösung, 2 fehlerhafte Eingabe.</translation>
    </message>
    <message>
        <source>X0,Y0,X1,Y1 for the board&apos;s top left and bottom right in pixels, or eight numbers for its four corners, clockwise from the top left</source>
        <translation>X0,Y0,X1,Y1 für die linke obere und rechte untere Ecke des Bretts in Pixeln, oder acht Zahlen für seine vier Ecken, im Uhrzeigersinn ab links oben</translation>
    </message>
    <message>
        <source>--corners reaches outside the picture, which has %1 × %2 pixels.</source>
        <translation>--corners reicht über das Bild hinaus, das %1 × %2 Pixel hat.</translation>
    </message>
    <message>
        <source>--on is for text. In a picture, --order names a light that is off.</source>
        <translation>--on ist für Text. In einem Bild nennt --order ein Licht, das aus ist.</translation>
    </message>
    <message>
        <source>Only a grid or a hexagon can be read from a picture.</source>
        <translation>Aus einem Bild lässt sich nur ein Gitter oder ein Sechseck lesen.</translation>
    </message>
    <message>
        <source>A board in a picture may have up to %1 rows and columns.</source>
        <translation>Ein Brett in einem Bild darf bis zu %1 Zeilen und Spalten haben.</translation>
    </message>
    <message>
        <source>In a picture: the board&apos;s outer edge, in pixels. Eight numbers give four corners, clockwise from the top left.</source>
        <translation>In einem Bild: der äußere Rand des Bretts in Pixeln. Acht Zahlen geben vier Ecken an, im Uhrzeigersinn ab links oben.</translation>
    </message>
    <message>
        <source>In a picture: go on with the best reading even if it is unsure, or the order of more than two looks is unknown.</source>
        <translation>In einem Bild: mit der besten Lesart weitermachen, auch wenn sie unsicher ist oder die Reihenfolge von mehr als zwei Aussehen unbekannt ist.</translation>
    </message>
    <message>
        <source>Help it with --corners, --size, --states and --order, or accept its best reading with --guess.</source>
        <translation>Hilf mit --corners, --size, --states und --order nach, oder nimm mit --guess die beste Lesart.</translation>
    </message>
    <message>
        <source>No board was found in the picture. Give its --corners and --size, and if need be --states and --order; there is nothing to --guess.</source>
        <translation>Im Bild wurde kein Brett gefunden. Gib --corners und --size an, wenn nötig auch --states und --order; für --guess gibt es nichts zu raten.</translation>
    </message>
    <message>
        <source>The picture shows these looks, but not the order in which a press goes through them: %1.</source>
        <translation>Das Bild zeigt diese Aussehen, aber nicht, in welcher Reihenfolge ein Druck sie durchläuft: %1.</translation>
    </message>
    <message>
        <source>The picture may show a board of %1, but that is unsure.</source>
        <translation>Das Bild zeigt vielleicht ein Brett von %1, aber das ist unsicher.</translation>
    </message>
    <message>
        <source>All lights in the picture look the same.</source>
        <translation>Alle Lichter im Bild sehen gleich aus.</translation>
    </message>
    <message>
        <source>These lights are doubtful: %1.</source>
        <translation>Diese Lichter sind zweifelhaft: %1.</translation>
    </message>
    <message>
        <source>In the picture, %1 was taken as off and %2 as on.</source>
        <translation>Im Bild gilt %1 als aus und %2 als an.</translation>
    </message>
    <message>
        <source>In the picture, %1 was taken as off, and then come: %2.</source>
        <translation>Im Bild gilt %1 als aus, danach kommen: %2.</translation>
    </message>
    <message>
        <source>Cells in %1 are holes.</source>
        <translation>Felder in %1 sind Lücken.</translation>
    </message>
    <message>
        <source>That order is a guess.</source>
        <translation>Diese Reihenfolge ist geraten.</translation>
    </message>
    <message>
        <source>Write the presses to this file: as binary PBM for .pbm, marked on the input picture for .png or .jpg, and as text otherwise.</source>
        <translation>Die Drücke in diese Datei schreiben: als binäres PBM bei .pbm, auf dem Eingabebild markiert bei .png oder .jpg, sonst als Text.</translation>
    </message>
    <message>
        <source>A hexagon in a picture needs both --corners and --size.</source>
        <translation>Ein Sechseck in einem Bild braucht --corners und --size.</translation>
    </message>
    <message>
        <source>In a picture: one light or colour of each state, from state 0, such as r1c1,r2c3. With two states, one is enough. Any other look is a hole.</source>
        <translation>In einem Bild: ein Licht je Zustand, ab Zustand 0, etwa r1c1,r2c3. Bei zwei Zuständen genügt eines. Jedes andere Aussehen ist eine Lücke.</translation>
    </message>
    <message>
        <source>List them with --order, leaving out any that is only a hole, or let it --guess.</source>
        <translation>Zähle sie mit --order auf, ohne die, die nur Lücken sind, oder lass mit --guess raten.</translation>
    </message>
    <message>
        <source>The lights may have another number of looks than %1, such as one for holes.</source>
        <translation>Die Lichter haben vielleicht nicht %1 verschiedene Aussehen, etwa wegen Lücken.</translation>
    </message>
    <message>
        <source>%1: That file holds the puzzle, and would be lost. Give the --output another name.</source>
        <translation>%1: Diese Datei enthält das Rätsel und ginge verloren. Gib --output einen anderen Namen.</translation>
    </message>
    <message>
        <source>Pass over the lines and JSON fields that are not understood, as titles are.</source>
        <translation>Nicht verstandene Zeilen und JSON-Felder wie Titel übergehen.</translation>
    </message>
    <message>
        <source>Take a screenshot of all of it. If this is all, give its --size.</source>
        <translation>Mach ein Bildschirmfoto vom ganzen Brett. Wenn das alles ist, gib seine Größe mit --size an.</translation>
    </message>
    <message>
        <source>The board looks cut off by the picture&apos;s edge, so it may be larger than %1.</source>
        <translation>Das Brett scheint vom Bildrand abgeschnitten zu sein und ist vielleicht größer als %1.</translation>
    </message>
    <message>
        <source>%1: The presses would replace that saved game or pack. Give the --output another name.</source>
        <translation>%1: Die Züge würden diesen Spielstand oder dieses Paket ersetzen. Gib --output einen anderen Namen.</translation>
    </message>
    <message>
        <source>If the goal is all %1:</source>
        <translation>Wenn am Ende alles %1 sein soll:</translation>
    </message>
    <message>
        <source>If %1 is off:</source>
        <translation>Wenn %1 aus ist:</translation>
    </message>
    <message>
        <source>A picture does not show which colour wins, so there is an answer for each.</source>
        <translation>Ein Bild zeigt nicht, welche Farbe gewinnt, daher gibt es für jede eine Lösung.</translation>
    </message>
    <message>
        <source>The marked picture has the first on the left, and the second on the right.</source>
        <translation>Das markierte Bild zeigt links die erste und rechts die zweite.</translation>
    </message>
    <message>
        <source>The file has the presses of the first. --order chooses the colour.</source>
        <translation>Die Datei enthält die Züge der ersten. --order wählt die Farbe.</translation>
    </message>
    <message>
        <source>%1: It was saved in Solve while its rule, its goal or its board was only assumed. Go on with it in the window, or accept the assumptions with --ignore-unread.</source>
        <translation>%1: Es wurde in „Lösen“ gespeichert, als Regel, Ziel oder Brett nur angenommen waren. Mach im Fenster damit weiter, oder übernimm die Annahmen mit --ignore-unread.</translation>
    </message>
    <message>
        <source>Nothing in the picture is plainly a board.</source>
        <translation>Nichts im Bild ist eindeutig ein Brett.</translation>
    </message>
    <message>
        <source>The annealer turns buttons one way only, and counts every light. Use the solve command.</source>
        <translation>Der Annealer dreht Tasten nur in eine Richtung und zählt jedes Licht. Verwende den Befehl solve.</translation>
    </message>
    <message>
        <source>How many states a light has, from 2 to 36, or their names in the order of a press, such as up,right,down,left or 1,2,3,4.</source>
        <translation>Wie viele Zustände ein Licht hat, von 2 bis 36, oder ihre Namen in der Reihenfolge eines Tastendrucks, etwa up,right,down,left oder 1,2,3,4.</translation>
    </message>
    <message>
        <source>one, or both: each button can also be turned back.</source>
        <translation>one oder both: Jede Taste lässt sich auch zurückdrehen.</translation>
    </message>
    <message>
        <source>wrap, or stop: no press may take a light past its first or last state.</source>
        <translation>wrap oder stop: Kein Druck darf ein Licht über seinen ersten oder letzten Zustand hinausbringen.</translation>
    </message>
    <message>
        <source>These figures need values that go round, so they do not hold for --ends stop.</source>
        <translation>Diese Zahlen setzen umlaufende Werte voraus und gelten daher nicht für --ends stop.</translation>
    </message>
    <message>
        <source>The goal: off, on, same (all in any one state), or a file with a board, where ? is any value. By default it is the goal of a saved game or a preset, or else off.</source>
        <translation>Das Ziel: off, on, same (alle in einem beliebigen gleichen Zustand) oder eine Datei mit einem Brett, in dem ? für jeden Wert steht. Standard ist das Ziel eines Spielstands oder einer Vorgabe, sonst off.</translation>
    </message>
    <message>
        <source>--no-guessing needs --grade, and takes no --par.</source>
        <translation>--no-guessing braucht --grade und nimmt kein --par.</translation>
    </message>
    <message>
        <source>Lock a few buttons, so that every press can be reasoned out.</source>
        <translation>Ein paar Tasten sperren, damit sich jeder Druck herleiten lässt.</translation>
    </message>
</context>
</TS>
