<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>lightsout::AnswerWording</name>
    <message numerus="yes">
        <source>%Ln button(s) not known yet.</source>
        <translation>
            <numerusform>%Ln button not known yet.</numerusform>
            <numerusform>%Ln buttons not known yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln press(es) agree.</source>
        <translation>
            <numerusform>%Ln press agrees.</numerusform>
            <numerusform>%Ln presses agree.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln framed light(s) should change.</source>
        <translation>
            <numerusform>The %Ln framed light should change.</numerusform>
            <numerusform>The %Ln framed lights should change.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln framed light(s) should each go one on: %1.</source>
        <translation>
            <numerusform>The %Ln framed light should go one on: %1.</numerusform>
            <numerusform>The %Ln framed lights should each go one on: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s)</source>
        <translation>
            <numerusform>%Ln light</numerusform>
            <numerusform>%Ln lights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing the %Ln dashed light(s) would make it solvable.</source>
        <translation>
            <numerusform>Changing the %Ln dashed light would make it solvable.</numerusform>
            <numerusform>Changing the %Ln dashed lights would make it solvable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lever(s) not known yet.</source>
        <translation>
            <numerusform>%Ln lever not known yet.</numerusform>
            <numerusform>%Ln levers not known yet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::CellWords</name>
    <message numerus="yes">
        <source>changes %Ln light(s)</source>
        <translation>
            <numerusform>changes %Ln light</numerusform>
            <numerusform>changes %Ln lights</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::ComparisonChart</name>
    <message numerus="yes">
        <source>%Ln gave up</source>
        <translation>
            <numerusform>%Ln gave up</numerusform>
            <numerusform>%Ln gave up</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::DailyCard</name>
    <message numerus="yes">
        <source>Solved. Your streak is %Ln day(s).</source>
        <translation>
            <numerusform>Solved. Your streak is %Ln day.</numerusform>
            <numerusform>Solved. Your streak is %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep up your streak of %Ln day(s).</source>
        <translation>
            <numerusform>Keep up your streak of %Ln day.</numerusform>
            <numerusform>Keep up your streak of %Ln days.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message numerus="yes">
        <source>This board has %Ln equation(s). The solver copes with that, but there is room to draw only %L1.</source>
        <translation>
            <numerusform>This board has %Ln equation. The solver copes with that, but there is room to draw only %L1.</numerusform>
            <numerusform>This board has %Ln equations. The solver copes with that, but there is room to draw only %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The pivot&apos;s line is added %Ln time(s) to the dashed line, that of the light at %1.</source>
        <translation>
            <numerusform>The pivot&apos;s line is added %Ln time to the dashed line, that of the light at %1.</numerusform>
            <numerusform>The pivot&apos;s line is added %Ln times to the dashed line, that of the light at %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This board has %Ln button(s). The solver copes with that, but there is room to draw only %L1.</source>
        <translation>
            <numerusform>This board has %Ln button. The solver copes with that, but there is room to draw only %L1.</numerusform>
            <numerusform>This board has %Ln buttons. The solver copes with that, but there is room to draw only %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Errors</name>
    <message numerus="yes">
        <source>This row has %Ln light(s), but should have %L1 like the rest.</source>
        <translation>
            <numerusform>This row has %Ln light, but should have %L1 like the rest.</numerusform>
            <numerusform>This row has %Ln lights, but should have %L1 like the rest.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file is damaged: row %L1 of “%2” should be %Ln digit(s) that suit the rules.</source>
        <translation>
            <numerusform>The file is damaged: row %L1 of “%2” should be %Ln digit that suit the rules.</numerusform>
            <numerusform>The file is damaged: row %L1 of “%2” should be %Ln digits that suit the rules.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The start has %Ln value(s), but there are %L1 lights.</source>
        <translation>
            <numerusform>The start has %Ln value, but there are %L1 lights.</numerusform>
            <numerusform>The start has %Ln values, but there are %L1 lights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The goal does not have the lights of the start. It has %Ln value(s), for %L1 lights.</source>
        <translation>
            <numerusform>The goal does not have the lights of the start. It has %Ln value, for %L1 lights.</numerusform>
            <numerusform>The goal does not have the lights of the start. It has %Ln values, for %L1 lights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This button has %Ln amount(s), but needs one for each of the %L1 lights.</source>
        <translation>
            <numerusform>This button has %Ln amount, but needs one for each of the %L1 lights.</numerusform>
            <numerusform>This button has %Ln amounts, but needs one for each of the %L1 lights.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::GameHeader</name>
    <message numerus="yes">
        <source>A diamond marks a repeat, which only cancels your earlier presses there. %Ln more allowed.</source>
        <translation>
            <numerusform>A diamond marks a repeat, which only cancels your earlier presses there. %Ln more is allowed.</numerusform>
            <numerusform>A diamond marks a repeat, which only cancels your earlier presses there. %Ln more are allowed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::HintWording</name>
    <message numerus="yes">
        <source>Undo %Ln move(s) first: going on from here takes too many repeats.</source>
        <translation>
            <numerusform>Undo %Ln move first: going on from here takes too many repeats.</numerusform>
            <numerusform>Undo %Ln moves first: going on from here takes too many repeats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln push(es) to go).</source>
        <translation>
            <numerusform>%1 (%Ln push to go).</numerusform>
            <numerusform>%1 (%Ln pushes to go).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln press(es) to go).</source>
        <translation>
            <numerusform>%1 (%Ln press to go).</numerusform>
            <numerusform>%1 (%Ln presses to go).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::HistogramChart</name>
    <message numerus="yes">
        <source>cycles at %Ln error(s): %L1</source>
        <translation>
            <numerusform>cycles at %Ln error: %L1</numerusform>
            <numerusform>cycles at %Ln errors: %L1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::HistoryChart</name>
    <message numerus="yes">
        <source>last %n cycle(s); a dot is a poke</source>
        <translation>
            <numerusform>last %n cycle; a dot is a poke</numerusform>
            <numerusform>last %n cycles; a dot is a poke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cycle %L1: %Ln error(s), after a poke</source>
        <translation>
            <numerusform>cycle %L1: %Ln error, after a poke</numerusform>
            <numerusform>cycle %L1: %Ln errors, after a poke</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cycle %L1: %Ln error(s)</source>
        <translation>
            <numerusform>cycle %L1: %Ln error</numerusform>
            <numerusform>cycle %L1: %Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Lately the errors ranged from %L1 to %L2, with %Ln poke(s). Now they are at %L3.</source>
        <translation>
            <numerusform>Lately the errors ranged from %L1 to %L2, with %Ln poke. Now they are at %L3.</numerusform>
            <numerusform>Lately the errors ranged from %L1 to %L2, with %Ln pokes. Now they are at %L3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::ImpossibleLesson</name>
    <message numerus="yes">
        <source>Look at the %Ln framed light(s).</source>
        <translation>
            <numerusform>Look at the %Ln framed light.</numerusform>
            <numerusform>Look at the %Ln framed lights.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right now %Ln of them are on, which is an odd number.</source>
        <translation>
            <numerusform>Right now %Ln of them is on, which is an odd number.</numerusform>
            <numerusform>Right now %Ln of them are on, which is an odd number.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right now %Ln of them differ from the goal, which is an odd number.</source>
        <translation>
            <numerusform>Right now %Ln of them differs from the goal, which is an odd number.</numerusform>
            <numerusform>Right now %Ln of them differ from the goal, which is an odd number.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 of %Ln star</numerusform>
            <numerusform>%L1 of %Ln stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::MovesPanel</name>
    <message numerus="yes">
        <source>%1, %Ln repeat(s)</source>
        <translation>
            <numerusform>%1, %Ln repeat</numerusform>
            <numerusform>%1, %Ln repeats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Names</name>
    <message numerus="yes">
        <source>%Ln repeat(s) allowed</source>
        <translation>
            <numerusform>%Ln repeat allowed</numerusform>
            <numerusform>%Ln repeats allowed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln state</numerusform>
            <numerusform>%Ln states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hole(s)</source>
        <translation>
            <numerusform>%Ln hole</numerusform>
            <numerusform>%Ln holes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked</source>
        <translation>
            <numerusform>%Ln locked</numerusform>
            <numerusform>%Ln locked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>%Ln ring</numerusform>
            <numerusform>%Ln rings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln plate(s)</source>
        <translation>
            <numerusform>%Ln plate</numerusform>
            <numerusform>%Ln plates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s) not counted</source>
        <translation>
            <numerusform>%Ln light not counted</numerusform>
            <numerusform>%Ln lights not counted</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::NamesDialog</name>
    <message numerus="yes">
        <source>One list has %Ln name(s), but needs %L1.</source>
        <translation>
            <numerusform>One list has %Ln name, but needs %L1.</numerusform>
            <numerusform>One list has %Ln names, but needs %L1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::OwnSettings</name>
    <message numerus="yes">
        <source>%Ln discard(s)</source>
        <translation>
            <numerusform>%Ln discard</numerusform>
            <numerusform>%Ln discards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::PackActions</name>
    <message numerus="yes">
        <source>If you replace it, you lose %Ln level(s) that the new one lacks:</source>
        <translation>
            <numerusform>If you replace it, you lose %Ln level that the new one lacks:</numerusform>
            <numerusform>If you replace it, you lose %Ln levels that the new one lacks:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::PackDialog</name>
    <message numerus="yes">
        <source>Added %Ln level(s).</source>
        <translation>
            <numerusform>Added %Ln level.</numerusform>
            <numerusform>Added %Ln levels.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::PlayArea</name>
    <message numerus="yes">
        <source>Hint, which costs %n star(s)</source>
        <translation>
            <numerusform>Hint, which costs %n star</numerusform>
            <numerusform>Hint, which costs %n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::PrintDialog</name>
    <message numerus="yes">
        <source>Sent %Ln puzzle(s) to the printer</source>
        <translation>
            <numerusform>Sent %Ln puzzle to the printer</numerusform>
            <numerusform>Sent %Ln puzzles to the printer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln puzzle(s) in “%1”</source>
        <translation>
            <numerusform>Saved %Ln puzzle in “%1”</numerusform>
            <numerusform>Saved %Ln puzzles in “%1”</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Questions</name>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln state</numerusform>
            <numerusform>%Ln states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln board(s).</source>
        <translation>
            <numerusform>It holds %Ln board.</numerusform>
            <numerusform>It holds %Ln boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::RaceView</name>
    <message numerus="yes">
        <source>One run can be lucky. These are the tries of %Ln run(s):</source>
        <translation>
            <numerusform>One run can be lucky. These are the tries of %Ln run:</numerusform>
            <numerusform>One run can be lucky. These are the tries of %Ln runs:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::ReviewView</name>
    <message numerus="yes">
        <source>%Ln press(es) led away from the goal (◆).</source>
        <translation>
            <numerusform>%Ln press led away from the goal (◆).</numerusform>
            <numerusform>%Ln presses led away from the goal (◆).</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Shapes</name>
    <message numerus="yes">
        <source>network of %Ln node(s)</source>
        <translation>
            <numerusform>network of %Ln node</numerusform>
            <numerusform>network of %Ln nodes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lever(s)</source>
        <translation>
            <numerusform>%Ln lever</numerusform>
            <numerusform>%Ln levers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lamp(s)</source>
        <translation>
            <numerusform>%Ln lamp</numerusform>
            <numerusform>%Ln lamps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::SizeFields</name>
    <message numerus="yes">
        <source>%Ln cell(s); the limit is %L1 a side.</source>
        <translation>
            <numerusform>%Ln cell; the limit is %L1 a side.</numerusform>
            <numerusform>%Ln cells; the limit is %L1 a side.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s); under these rules the limit is %L1.</source>
        <translation>
            <numerusform>%Ln cell; under these rules the limit is %L1.</numerusform>
            <numerusform>%Ln cells; under these rules the limit is %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s).</source>
        <translation>
            <numerusform>%Ln light.</numerusform>
            <numerusform>%Ln lights.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::StatisticsDialog</name>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln day</numerusform>
            <numerusform>%Ln days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Tutor</name>
    <message numerus="yes">
        <source>Press %1, %Ln time(s).</source>
        <translation>
            <numerusform>Press %1, %Ln time.</numerusform>
            <numerusform>Press %1, %Ln times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Watching</name>
    <message numerus="yes">
        <source>%L1 → %Ln wrong light(s)</source>
        <translation>
            <numerusform>%L1 → %Ln wrong light</numerusform>
            <numerusform>%L1 → %Ln wrong lights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong light(s)</source>
        <translation>
            <numerusform>%Ln wrong light</numerusform>
            <numerusform>%Ln wrong lights</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln try(s) all made it worse, so this looks like a dead end. A poke jumps out of it, even at a cost, so that other presses can help again.</source>
        <translation>
            <numerusform>The last %Ln try made it worse, so this looks like a dead end. A poke jumps out of it, even at a cost, so that other presses can help again.</numerusform>
            <numerusform>The last %Ln tries all made it worse, so this looks like a dead end. A poke jumps out of it, even at a cost, so that other presses can help again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::WinBanner</name>
    <message numerus="yes">
        <source>streak: %Ln day(s)</source>
        <translation>
            <numerusform>streak: %Ln day</numerusform>
            <numerusform>streak: %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s), with %L1 allowed. The marked buttons were pressed too often.</source>
        <translation>
            <numerusform>%Ln repeat, with %L1 allowed. The marked buttons were pressed too often.</numerusform>
            <numerusform>%Ln repeats, with %L1 allowed. The marked buttons were pressed too often.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Wording</name>
    <message numerus="yes">
        <source>%1 solution(s)</source>
        <translation>
            <numerusform>%1 solution</numerusform>
            <numerusform>%1 solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 boards. Of those, %2 can be solved, each in %3 way(s).</source>
        <translation>
            <numerusform>There are %1 boards. Of those, %2 can be solved, each in %3 way.</numerusform>
            <numerusform>There are %1 boards. Of those, %2 can be solved, each in %3 ways.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %Ln light(s) makes it solvable, and no fewer will do.</source>
        <translation>
            <numerusform>Changing %Ln light makes it solvable, and no fewer will do.</numerusform>
            <numerusform>Changing %Ln lights makes it solvable, and no fewer will do.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %Ln light(s) makes it solvable. Fewer might do, but none were found.</source>
        <translation>
            <numerusform>Changing %Ln light makes it solvable. Fewer might do, but none were found.</numerusform>
            <numerusform>Changing %Ln lights makes it solvable. Fewer might do, but none were found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 press(es)</source>
        <translation>
            <numerusform>%L1 press</numerusform>
            <numerusform>%L1 presses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>%Ln more</numerusform>
            <numerusform>%Ln more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>Streak: %Ln day</numerusform>
            <numerusform>Streak: %Ln days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln push</numerusform>
            <numerusform>%Ln pushes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln step(s)</source>
        <translation>
            <numerusform>%1 in %Ln step</numerusform>
            <numerusform>%1 in %Ln steps</numerusform>
        </translation>
    </message>
</context>
</TS>
