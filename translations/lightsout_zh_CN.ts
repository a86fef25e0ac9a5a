<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>lightsout::ActionSet</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>This gives the whole answer away.</source>
        <translation>这会揭晓全部答案。</translation>
    </message>
    <message>
        <source>This try will earn no star, and will not count toward your streak. You can restart afterwards and solve it yourself.</source>
        <translation>本次尝试不会得星，也不计入连续天数。之后你可以重来，自己解开它。</translation>
    </message>
    <message>
        <source>This try will count as played with help, which earns one star at most. You can restart afterwards and try for more.</source>
        <translation>本次尝试将记为使用了帮助，最多只能得一颗星。之后你可以重来，争取更多的星。</translation>
    </message>
    <message>
        <source>Go ahead</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Solve shows the solution, which gives the whole answer away.</source>
        <translation>“求解”会显示解法，等于给出全部答案。</translation>
    </message>
</context>
<context>
    <name>lightsout::AnnealerView</name>
    <message>
        <source>Click
to show</source>
        <translation>点击
显示</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Lights that differ from the goal</source>
        <translation>与目标不同的灯</translation>
    </message>
    <message>
        <source>Cycles</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Random moves tried</source>
        <translation>试过的随机走法</translation>
    </message>
    <message>
        <source>Pokes</source>
        <translation>扰动</translation>
    </message>
    <message>
        <source>Forced moves, after too many discards in a row</source>
        <translation>连续舍弃过多后强制走的步</translation>
    </message>
    <message>
        <source>Solutions found</source>
        <translation>已找到的解</translation>
    </message>
    <message>
        <source>Different solutions, out of all there are</source>
        <translation>已找到的不同的解，以及解的总数</translation>
    </message>
    <message>
        <source>None exist</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>%L1 of %2</source>
        <translation>%L1 / %2</translation>
    </message>
    <message>
        <source>Show the annealer&apos;s solution</source>
        <translation>显示退火器的解</translation>
    </message>
    <message>
        <source>Lights On</source>
        <translation>亮着的灯</translation>
    </message>
    <message>
        <source>The annealer&apos;s own copy of the board</source>
        <translation>退火器自己的棋盘副本</translation>
    </message>
    <message>
        <source>The annealer&apos;s presses: a solution once the errors reach 0</source>
        <translation>退火器按过的按钮：错误数降到 0 时就是一个解</translation>
    </message>
    <message>
        <source>Initial (click to change)</source>
        <translation>初始（点击可修改）</translation>
    </message>
    <message>
        <source>Click a light to change it. Your game in Play is kept</source>
        <translation>点击灯即可修改。“游戏”中的对局会保留</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The goal. Click a light to change it</source>
        <translation>目标。点击灯即可修改</translation>
    </message>
    <message>
        <source>Any one state</source>
        <translation>任一状态</translation>
    </message>
    <message>
        <source>%L1 of many</source>
        <translation>%L1 / 极多</translation>
    </message>
    <message>
        <source>Its presses</source>
        <translation>它的按法</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerStep</name>
    <message>
        <source>They did</source>
        <translation>确实变了</translation>
    </message>
    <message>
        <source>Choose the goal</source>
        <translation>选择目标</translation>
    </message>
    <message>
        <source>See the proof</source>
        <translation>查看证明</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>Keep on top of my game</source>
        <translation>置于我的游戏之上</translation>
    </message>
    <message>
        <source>Copy the answer</source>
        <translation>复制答案</translation>
    </message>
    <message>
        <source>Something else changed</source>
        <translation>变的是别的灯</translation>
    </message>
    <message>
        <source>Say what changed</source>
        <translation>告知变化</translation>
    </message>
    <message>
        <source>No, it is a new puzzle</source>
        <translation>不，这是新谜题</translation>
    </message>
    <message>
        <source>No, it was that one press</source>
        <translation>不，只按了那一下</translation>
    </message>
    <message>
        <source>Try the goal “%1”</source>
        <translation>试试目标“%1”</translation>
    </message>
    <message>
        <source>Then paste a new screenshot, or say what changed.</source>
        <translation>然后粘贴新的截图，或告知变化。</translation>
    </message>
    <message>
        <source>Then say what changed in your game.</source>
        <translation>然后告知你的游戏中有什么变化。</translation>
    </message>
    <message>
        <source>Paste a screenshot of the next level.</source>
        <translation>粘贴下一关的截图。</translation>
    </message>
    <message>
        <source>The next level keeps everything but the lights.</source>
        <translation>下一关会保留灯以外的所有设置。</translation>
    </message>
    <message>
        <source>That cannot be pressed. To correct a light, go to step 1.</source>
        <translation>那个不能按。要更正灯，请到第 1 步。</translation>
    </message>
    <message>
        <source>Say which of the two presses is right.</source>
        <translation>请指出两次按压中哪一次是对的。</translation>
    </message>
    <message>
        <source>Compare the lights, the goal and the rule with your game.</source>
        <translation>请对照你的游戏检查灯、目标和规则。</translation>
    </message>
    <message>
        <source>If a press does something else in your game, go to step 2.</source>
        <translation>如果在你的游戏里按下的效果不同，请到第 2 步。</translation>
    </message>
    <message>
        <source>%1, and tick the step. Pushed something else? Click its arrow here.</source>
        <translation>%1，然后勾选这一步。推了别的？在这里点它的箭头。</translation>
    </message>
    <message>
        <source>%1, and tick the step. Did something else? Click that here.</source>
        <translation>%1，然后勾选这一步。做了别的？在这里点它。</translation>
    </message>
    <message>
        <source>The next lock keeps these links as a guess, and checks each plate.</source>
        <translation>下一把锁会把这些联动当作假设，并逐块检查。</translation>
    </message>
    <message>
        <source>Press the marked ones in your game, and click each here too. Pressed a wrong one? Click that.</source>
        <translation>在你的游戏中按下标出的那些，并在这里逐个点击。按错了？点击那一个。</translation>
    </message>
</context>
<context>
    <name>lightsout::AnswerWording</name>
    <message>
        <source>Goal: the pattern in step 1.</source>
        <translation>目标：第 1 步中的图案。</translation>
    </message>
    <message>
        <source>Goal: %1.</source>
        <translation>目标：%1。</translation>
    </message>
    <message>
        <source>In this order.</source>
        <translation>按此顺序。</translation>
    </message>
    <message>
        <source>In any order.</source>
        <translation>顺序不限。</translation>
    </message>
    <message>
        <source>It uses only known buttons. Others may give a shorter one.</source>
        <translation>它只用到已知的按钮。用其他按钮也许更短。</translation>
    </message>
    <message>
        <source>Nothing shorter exists.</source>
        <translation>没有更短的解。</translation>
    </message>
    <message>
        <source>It is the shortest that was found.</source>
        <translation>这是找到的最短解。</translation>
    </message>
    <message>
        <source>Looking for a shorter answer…</source>
        <translation>正在寻找更短的解…</translation>
    </message>
    <message>
        <source>a light and its neighbours</source>
        <translation>一盏灯及其相邻的灯</translation>
    </message>
    <message>
        <source>%1, wrapped</source>
        <translation>%1，环绕</translation>
    </message>
    <message>
        <source>buttons in like places do the same</source>
        <translation>对称位置的按钮作用相同</translation>
    </message>
    <message>
        <source>the wiring from before</source>
        <translation>之前的连线</translation>
    </message>
    <message>
        <source>each button does the same around itself</source>
        <translation>每个按钮对周围的作用相同</translation>
    </message>
    <message>
        <source>Which wins?</source>
        <translation>哪种算赢？</translation>
    </message>
    <message>
        <source>Two presses disagree</source>
        <translation>两次按压不一致</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Nothing to press yet</source>
        <translation>暂时无需按键</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Perhaps %1</source>
        <translation>也许%1</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>还剩 %1</translation>
    </message>
    <message>
        <source>Not enough is known</source>
        <translation>信息还不够</translation>
    </message>
    <message>
        <source>No answer found</source>
        <translation>未找到答案</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>A picture does not show the goal. Choose it in step 1.</source>
        <translation>图片看不出目标。请在第 1 步中选择。</translation>
    </message>
    <message>
        <source>The board is at its goal. Set its lights in step 1.</source>
        <translation>棋盘已达到目标。请在第 1 步中设置灯。</translation>
    </message>
    <message>
        <source>Your game should now be at its goal too.</source>
        <translation>你的游戏现在也应该达到目标了。</translation>
    </message>
    <message>
        <source>The answer depends on what each button changes.</source>
        <translation>答案取决于每个按钮会改变什么。</translation>
    </message>
    <message>
        <source>What is assumed so far gives no answer.</source>
        <translation>按目前的假设没有答案。</translation>
    </message>
    <message>
        <source>Every button is known.</source>
        <translation>所有按钮均已知。</translation>
    </message>
    <message>
        <source>Rule: %1.</source>
        <translation>规则：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln button(s) not known yet.</source>
        <translation>
            <numerusform>还有 %Ln 个按钮未知。</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumed rule: %1.</source>
        <translation>假设的规则：%1。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln press(es) agree.</source>
        <translation>
            <numerusform>已有 %Ln 次按压与之相符。</numerusform>
        </translation>
    </message>
    <message>
        <source>Assumed order: %1.</source>
        <translation>假设的顺序：%1。</translation>
    </message>
    <message>
        <source>The picture was hard to read: check the lights in step 1.</source>
        <translation>图片不易识别：请在第 1 步中检查灯。</translation>
    </message>
    <message>
        <source>The lights here follow the assumed rule.</source>
        <translation>这里的灯按假设的规则变化。</translation>
    </message>
    <message>
        <source>A row in these steps is a column in the picture, counted from the right.</source>
        <translation>这些步骤中的“行”是图片中从右数起的列。</translation>
    </message>
    <message>
        <source>Pull %1.</source>
        <translation>拉动 %1。</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>按%1。</translation>
    </message>
    <message>
        <source>That shows what it does.</source>
        <translation>这样就能看出它的作用。</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln framed light(s) should change.</source>
        <translation>
            <numerusform>带框的 %Ln 盏灯应当变化。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %Ln framed light(s) should each go one on: %1.</source>
        <translation>
            <numerusform>带框的 %Ln 盏灯应当各前进一步：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s)</source>
        <translation>
            <numerusform>%Ln 盏灯</numerusform>
        </translation>
    </message>
    <message>
        <source>A dashed light may be misread: check it in step 1.</source>
        <translation>虚线框的灯可能识别有误：请在第 1 步中检查。</translation>
    </message>
    <message>
        <source>Check the lights and the goal in step 1.</source>
        <translation>请在第 1 步中检查灯和目标。</translation>
    </message>
    <message>
        <source>Correct it in step 1, or check the goal and the rule.</source>
        <translation>请在第 1 步中更正，或检查目标和规则。</translation>
    </message>
    <message numerus="yes">
        <source>Changing the %Ln dashed light(s) would make it solvable.</source>
        <translation>
            <numerusform>改变虚线标出的 %Ln 盏灯即可有解。</numerusform>
        </translation>
    </message>
    <message>
        <source>Most likely the dashed light was copied wrong.</source>
        <translation>虚线标出的灯很可能抄错了。</translation>
    </message>
    <message>
        <source>Most likely one of the dashed lights was copied wrong.</source>
        <translation>虚线标出的灯中很可能有一盏抄错了。</translation>
    </message>
    <message>
        <source>No presses lead from these lights to the goal.</source>
        <translation>无论怎么按，都不能从这些灯到达目标。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lever(s) not known yet.</source>
        <translation>
            <numerusform>还有 %Ln 个拉杆未知。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Not known yet: %1.</source>
        <translation>尚未知：%1。</translation>
    </message>
    <message>
        <source>The circled ones should move, and no others.</source>
        <translation>圈出的应当移动，其他的不动。</translation>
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
        <translation>我的棋盘</translation>
    </message>
    <message>
        <source>Solve has yet to find out your puzzle&apos;s rule or goal.</source>
        <translation>“求解”还没弄清你的谜题的规则或目标。</translation>
    </message>
</context>
<context>
    <name>lightsout::BoardStep</name>
    <message>
        <source>Locks and holes</source>
        <translation>锁与空位</translation>
    </message>
    <message>
        <source>Only lit ones can be pressed</source>
        <translation>只能按亮着的灯</translation>
    </message>
    <message>
        <source>Fix the grid…</source>
        <translation>调整网格…</translation>
    </message>
    <message>
        <source>The grid is right</source>
        <translation>网格正确</translation>
    </message>
    <message>
        <source>Next: the rule</source>
        <translation>下一步：规则</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Lights on a side</source>
        <translation>每边灯数</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向数</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>2 for on and off, and more where a light goes through several colours</source>
        <translation>只有亮和灭时为 2；灯会经过多种颜色时则更多</translation>
    </message>
    <message>
        <source>Click a light that cannot be pressed to lock it, and again to unlock it.</source>
        <translation>点击不能按的灯将其锁定，再点一次解锁。</translation>
    </message>
    <message>
        <source>Click a light that cannot be pressed to lock it. A second click makes it a hole, and a third a light again.</source>
        <translation>点击不能按的灯将其锁定。再点一次变为空位，第三次恢复为灯。</translation>
    </message>
    <message>
        <source>Click each one until it matches your game. A press turns clockwise; if yours turn the other way, copy left as right and right as left.</source>
        <translation>逐个点击，直到与你的游戏一致。这里按一下顺时针转；若你的游戏方向相反，请将左右互换。</translation>
    </message>
    <message>
        <source>Click each one until it matches your game, or type its number. A right click goes back.</source>
        <translation>逐个点击直到与你的游戏一致，或输入数字。右键点击可后退。</translation>
    </message>
    <message>
        <source>Click the lamps that are on in your game.</source>
        <translation>点击你的游戏中亮着的灯。</translation>
    </message>
    <message>
        <source>Click the lights that are on in your game.</source>
        <translation>点击你的游戏中亮着的灯。</translation>
    </message>
    <message>
        <source>Some do not count</source>
        <translation>有些不计</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Plates</source>
        <translation>滑板</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Click each one that may end with any value, and again to make it count.</source>
        <translation>点击最终可以是任意值的那些；再点一次则重新计入。</translation>
    </message>
    <message>
        <source>Click where the mark of each ring is in your game. The outer ring is 1.</source>
        <translation>点击每个圆环的标记在你游戏里的位置。最外圈是 1。</translation>
    </message>
    <message>
        <source>Click where each plate is in your game.</source>
        <translation>点击每块滑板在你游戏里的位置。</translation>
    </message>
    <message>
        <source>Click each one until it matches your game.</source>
        <translation>逐个点击，直到与你的游戏一致。</translation>
    </message>
    <message>
        <source>Follow this board</source>
        <translation>跟随这个棋盘</translation>
    </message>
    <message>
        <source>Is this the board of your game? If not, drag a box around that.</source>
        <translation>这是你游戏的棋盘吗？如果不是，请拖出一个框把它圈住。</translation>
    </message>
    <message>
        <source>Then choose which colour wins.</source>
        <translation>然后选择哪种颜色获胜。</translation>
    </message>
    <message>
        <source>No game was found on the screen. Bring it into sight and choose Solver → Follow My Game again, or drag a box around its board.</source>
        <translation>屏幕上没有找到游戏。请让它显示出来，再选择“求解器 → 跟随我的游戏”，或拖出一个框圈住它的棋盘。</translation>
    </message>
</context>
<context>
    <name>lightsout::CellWords</name>
    <message>
        <source>hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>marked for %1</source>
        <translation>标记为按 %1</translation>
    </message>
    <message>
        <source>goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>pencil mark</source>
        <translation>铅笔标记</translation>
    </message>
    <message>
        <source>diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>framed</source>
        <translation>实线框</translation>
    </message>
    <message>
        <source>dashed frame</source>
        <translation>虚线框</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>step %L1</source>
        <translation>第 %L1 步</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>changes %Ln light(s)</source>
        <translation>
            <numerusform>改变 %Ln 盏灯</numerusform>
        </translation>
    </message>
    <message>
        <source>changes %1</source>
        <translation>改变 %1</translation>
    </message>
    <message>
        <source>lever</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>changes nothing</source>
        <translation>不改变任何灯</translation>
    </message>
    <message>
        <source>repeated</source>
        <translation>已重复</translation>
    </message>
    <message>
        <source>hint: turn back</source>
        <translation>提示：往回转</translation>
    </message>
    <message>
        <source>marked for %1 back</source>
        <translation>标记为往回 %1</translation>
    </message>
    <message>
        <source>does not count</source>
        <translation>不计</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 设为 %2</translation>
    </message>
    <message>
        <source>pencil mark for %1</source>
        <translation>铅笔标记：%1</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>已划掉</translation>
    </message>
    <message>
        <source>pressed</source>
        <translation>已按</translation>
    </message>
    <message>
        <source>dashed ring</source>
        <translation>虚线圆环</translation>
    </message>
</context>
<context>
    <name>lightsout::Chart</name>
    <message>
        <source>No cycles yet</source>
        <translation>尚未运行</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseLesson</name>
    <message>
        <source>The tutor marks each press on your board and says why. That counts as help.</source>
        <translation>向导会在你的棋盘上标出每一步并说明原因。这算作使用帮助。</translation>
    </message>
    <message>
        <source>Start the tutor</source>
        <translation>启动向导</translation>
    </message>
    <message>
        <source>Make this press</source>
        <translation>按下这一步</translation>
    </message>
    <message>
        <source>Why is it impossible?</source>
        <translation>为什么无解？</translation>
    </message>
    <message>
        <source>The chase</source>
        <translation>追灯</translation>
    </message>
    <message>
        <source>Without repeats</source>
        <translation>去除重复</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>1 Chase</source>
        <translation>1 追灯</translation>
    </message>
    <message>
        <source>2 Look it up</source>
        <translation>2 查表</translation>
    </message>
    <message>
        <source>3 Chase again</source>
        <translation>3 再追一遍</translation>
    </message>
    <message>
        <source>That was another button, but no harm is done: the method goes on from any board.</source>
        <translation>你按的是别的按钮，不过没关系：这个方法从任何局面都能继续。</translation>
    </message>
    <message>
        <source>At this size the table is empty: one chase clears every board that can be solved.</source>
        <translation>这个大小的表是空的：只追一遍就能解开所有可解的棋盘。</translation>
    </message>
    <message>
        <source>Where rules name the same button, their presses add up and may cancel.</source>
        <translation>多条规则指向同一个按钮时，次数会相加，也可能抵消。</translation>
    </message>
    <message>
        <source>A whole table would be too large for this board. At the last row you get a rule for each light instead.</source>
        <translation>对这个棋盘来说，完整的表太大了。追到末行时，会改为给每盏灯一条规则。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>目前最佳</translation>
    </message>
    <message>
        <source>Press my marks</source>
        <translation>按下我的标记</translation>
    </message>
    <message>
        <source>Mark this press</source>
        <translation>标记这一按</translation>
    </message>
    <message>
        <source>Repeats are limited here, so the chase is in pencil, where they cancel.</source>
        <translation>这里限制重复，所以用铅笔追灯，重复的会互相抵消。</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseNotesView</name>
    <message>
        <source>Your chase table</source>
        <translation>你的追灯表</translation>
    </message>
    <message>
        <source>When you clear a last row, what you pressed in the top row is noted here.</source>
        <translation>清掉最后一行后，你在第一行按过的键会记在这里。</translation>
    </message>
    <message>
        <source>That needs a button which is locked here. Does your table have this row&apos;s mirror image?</source>
        <translation>这需要一个在这里被锁住的按钮。你的表里有这一行的镜像吗？</translation>
    </message>
</context>
<context>
    <name>lightsout::ChaseTableView</name>
    <message>
        <source>Chase table</source>
        <translation>追灯表</translation>
    </message>
    <message>
        <source>If the last row is</source>
        <translation>如果末行是</translation>
    </message>
    <message>
        <source>If these are wrong in the last row</source>
        <translation>如果末行这些灯不对</translation>
    </message>
    <message>
        <source>Press in the top row</source>
        <translation>就在首行按</translation>
    </message>
    <message>
        <source>Column %L1</source>
        <translation>第 %L1 列</translation>
    </message>
    <message>
        <source>Nothing: the others see to it</source>
        <translation>不用按：其他规则会处理</translation>
    </message>
    <message>
        <source>Added up</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>For the light in</source>
        <translation>灯的位置</translation>
    </message>
    <message>
        <source>Not met yet</source>
        <translation>还没遇到过</translation>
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
        <translation>答案的步骤</translation>
    </message>
</context>
<context>
    <name>lightsout::Colours</name>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>灰色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>棕色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>dark %1</source>
        <translation>深%1</translation>
    </message>
    <message>
        <source>light %1</source>
        <translation>浅%1</translation>
    </message>
</context>
<context>
    <name>lightsout::ComparisonChart</name>
    <message>
        <source>Cycles to solve</source>
        <translation>解出所需的循环数</translation>
    </message>
    <message>
        <source>A line reaches from the fastest run to the slowest. Its box holds the middle half, and is split at the median.</source>
        <translation>每条线从最快的一次延伸到最慢的一次。方框包含中间的一半，并在中位数处分开。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>median %1</source>
        <translation>中位数 %1</translation>
    </message>
    <message>
        <source>median over %1</source>
        <translation>中位数超过 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gave up</source>
        <translation>
            <numerusform>%Ln 次放弃</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::ContradictionView</name>
    <message>
        <source>If both are right, no rule of ours fits your game. In ours, a button always changes the same lights.</source>
        <translation>如果两次都对，我们就没有适合你的游戏的规则。在我们的规则中，一个按钮总是改变同样的灯。</translation>
    </message>
    <message>
        <source>%1 was seen to do two different things. Which is right?</source>
        <translation>%1 出现了两种不同的效果。哪一种是对的？</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>第一次</translation>
    </message>
    <message>
        <source>The second</source>
        <translation>第二次</translation>
    </message>
    <message>
        <source>It changed %1.</source>
        <translation>改变了 %1。</translation>
    </message>
</context>
<context>
    <name>lightsout::CornerHandle</name>
    <message>
        <source>Drag this corner, or move it with the arrow keys. Shift makes larger steps.</source>
        <translation>拖动这个角，或用方向键移动。按住 Shift 步幅更大。</translation>
    </message>
</context>
<context>
    <name>lightsout::CubeTiling</name>
    <message>
        <source>left face</source>
        <translation>左面</translation>
    </message>
    <message>
        <source>front face</source>
        <translation>前面</translation>
    </message>
    <message>
        <source>right face</source>
        <translation>右面</translation>
    </message>
    <message>
        <source>back face</source>
        <translation>后面</translation>
    </message>
    <message>
        <source>top face</source>
        <translation>顶面</translation>
    </message>
    <message>
        <source>bottom face</source>
        <translation>底面</translation>
    </message>
</context>
<context>
    <name>lightsout::DailyCard</name>
    <message>
        <source>Today&apos;s puzzle</source>
        <translation>今日谜题</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>开始</translation>
    </message>
    <message numerus="yes">
        <source>Solved. Your streak is %Ln day(s).</source>
        <translation>
            <numerusform>已解开。你已连续完成 %Ln 天。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Keep up your streak of %Ln day(s).</source>
        <translation>
            <numerusform>延续你 %Ln 天的连胜吧。</numerusform>
        </translation>
    </message>
    <message>
        <source>The same for everyone. Start a streak.</source>
        <translation>人人同题。开始你的连胜吧。</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Another shape each day of the week.</source>
        <translation>一周中每天一种形状。</translation>
    </message>
    <message>
        <source>The same for everyone.</source>
        <translation>人人相同。</translation>
    </message>
    <message>
        <source>Every press can be worked out.</source>
        <translation>每一按都能推出来。</translation>
    </message>
</context>
<context>
    <name>lightsout::DialChoices</name>
    <message>
        <source>One way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>Goes round</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>A plate can be pushed</source>
        <translation>滑板可以推动的方向</translation>
    </message>
    <message>
        <source>They can be turned</source>
        <translation>可以转动的方向</translation>
    </message>
    <message>
        <source>At the end, a plate</source>
        <translation>到尽头时，滑板</translation>
    </message>
    <message>
        <source>After its last state, a light</source>
        <translation>过了最后一个状态，灯</translation>
    </message>
</context>
<context>
    <name>lightsout::EliminationLesson</name>
    <message>
        <source>These steps end in a solution, so they count as help.</source>
        <translation>这些步骤最终会得出解，因此算作使用帮助。</translation>
    </message>
    <message>
        <source>Step through it</source>
        <translation>逐步查看</translation>
    </message>
    <message>
        <source>Keep it marked while I play</source>
        <translation>游戏时保留标记</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message numerus="yes">
        <source>This board has %Ln equation(s). The solver copes with that, but there is room to draw only %L1.</source>
        <translation>
            <numerusform>这个棋盘有 %Ln 个方程。求解器能够处理，但这里只画得下 %L1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>The plan is to add lines to one another until each has just one button left in it. Sums are modulo %L1, so %L2 + 1 = 0, and that is how a button drops out of a line.</source>
        <translation>思路是把各行互相加起来，直到每行只剩一个按钮。加法按模 %L1 计算，所以 %L2&#xa0;+&#xa0;1&#xa0;=&#xa0;0，按钮就是这样从一行中消去的。</translation>
    </message>
    <message>
        <source>Next is the ringed button, at %1. One line keeps it, and is called its pivot: that of the framed light, at %2. The pivot takes the next place from the top.</source>
        <translation>接下来是带圆环的按钮，位于%1。只有一行保留它，称为它的主元行：也就是实线框中那盏灯（%2）的方程。主元行移到从上往下的下一个位置。</translation>
    </message>
    <message>
        <source>Multiplying it by %L1 makes its entry 1.</source>
        <translation>把它乘以 %L1，该项就变为 1。</translation>
    </message>
    <message>
        <source>The pivot&apos;s line is added to the dashed line, that of the light at %1.</source>
        <translation>把主元行加到虚线框中的那一行，即%1那盏灯的方程。</translation>
    </message>
    <message numerus="yes">
        <source>The pivot&apos;s line is added %Ln time(s) to the dashed line, that of the light at %1.</source>
        <translation>
            <numerusform>把主元行的 %Ln 倍加到虚线框中的那一行，即%1那盏灯的方程。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cancels the ringed button there. A sum of true equations is still true.</source>
        <translation>这样就消去了那一行里带圆环的按钮。成立的方程相加后仍然成立。</translation>
    </message>
    <message>
        <source>No line that is left can be the pivot for the button at %1. Nothing forces a choice, so it stays unpressed. Such free choices are why a puzzle can have several solutions.</source>
        <translation>剩下的行都不能作为%1那个按钮的主元行。按不按都可以，所以就不按。正因为有这样的自由选择，一个谜题才会有多个解。</translation>
    </message>
    <message>
        <source>Solved. Each line is now named after its button, and says how often to press it: %1 in all, ringed on the board.</source>
        <translation>解出来了。现在每一行以它的按钮命名，并给出要按的次数：共 %1，已在棋盘上用圆环标出。</translation>
    </message>
    <message>
        <source>The dashed line has no buttons left, yet it asks for a change. It says that 0 = %L1, so the board is impossible.</source>
        <translation>虚线框中的那一行已经没有按钮，却仍然要求变化。它说的是 0 = %L1，所以这个棋盘无解。</translation>
    </message>
    <message>
        <source>Plain elimination ends here. The dashed line would have to be divided by a number that shares a factor with %L1, which cannot be done modulo %L1. The exact solver has a finer method for that.</source>
        <translation>普通的消元到此为止。虚线框中的那一行需要除以一个与 %L1 有公因数的数，而这在模 %L1 下做不到。精确求解器对此有更精细的方法。</translation>
    </message>
    <message numerus="yes">
        <source>This board has %Ln button(s). The solver copes with that, but there is room to draw only %L1.</source>
        <translation>
            <numerusform>这个棋盘有 %Ln 个按钮。求解器能处理，但这里只画得下 %L1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each state that the lights could share has its own equations. These are for one of them.</source>
        <translation>灯可能共有的每种状态都有各自的方程。这里是其中一种。</translation>
    </message>
    <message>
        <source>The equations say which buttons to press an odd number of times. They know nothing of the order that these rules ask for.</source>
        <translation>方程只说明哪些按钮要按奇数次，并不涉及这些规则要求的顺序。</translation>
    </message>
    <message>
        <source>Show every addition</source>
        <translation>显示每次相加</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>As &amp;LaTeX</source>
        <translation>LaTeX 格式(&amp;L)</translation>
    </message>
    <message>
        <source>As a &amp;Table for a Spreadsheet</source>
        <translation>电子表格格式(&amp;T)</translation>
    </message>
    <message>
        <source>As Lists for &amp;Python or Sage</source>
        <translation>Python 或 Sage 列表(&amp;P)</translation>
    </message>
    <message>
        <source>Copy the matrix A</source>
        <translation>复制矩阵 A</translation>
    </message>
    <message>
        <source>Next is the ringed button, at %1. The framed line, that of the light at %2, keeps it and is called its pivot.</source>
        <translation>下一个是带圈的按钮，位于%1。加框的一行（%2的灯）保留它，称为它的主元行。</translation>
    </message>
    <message>
        <source>No other line has that button.</source>
        <translation>其他行都不含这个按钮。</translation>
    </message>
    <message>
        <source>Adding the pivot to each dashed line cancels the button there.</source>
        <translation>把主元行加到虚线标出的每一行上，就消去了其中的这个按钮。</translation>
    </message>
</context>
<context>
    <name>lightsout::Errors</name>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>It cannot be written: %1.</source>
        <translation>无法写入：%1。</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Its folder cannot be written to. It may be read-only, or the disk full.</source>
        <translation>无法写入所在的文件夹。它可能是只读的，或者磁盘已满。</translation>
    </message>
    <message>
        <source>Another copy of Lights Out is keeping it locked.</source>
        <translation>另一个正在运行的 Lights Out 锁定了它。</translation>
    </message>
    <message>
        <source>No %1 puzzle has par %L2. On that board, par is at least 1 and at most %L3.</source>
        <translation>%1 的谜题没有标准步数为 %L2 的。在这种棋盘上，标准步数最少为 1，最多为 %L3。</translation>
    </message>
    <message>
        <source>A search found no %1 puzzle of par %L2. Such puzzles are rare, if there are any: try a lower par.</source>
        <translation>没有搜索到标准步数为 %L2 的 %1 谜题。这样的谜题即使存在也很少见，请试试更小的步数。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %L1 MB.</source>
        <translation>它超过了 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>It is empty: there is no board in it.</source>
        <translation>内容为空，里面没有棋盘。</translation>
    </message>
    <message>
        <source>There are only words here, and no rows of lights such as 0 and 1.</source>
        <translation>这里只有文字，没有由 0 和 1 之类组成的灯行。</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %L1 a side.</source>
        <translation>棋盘超过了每边 %L1 的上限。</translation>
    </message>
    <message>
        <source>It has more moves than the limit of %L1.</source>
        <translation>步数超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>The brackets are too deeply nested for a board.</source>
        <translation>括号嵌套太深，不像是棋盘。</translation>
    </message>
    <message>
        <source>What opens here is never closed. The text may have been cut short.</source>
        <translation>这里开始的内容没有闭合。文本可能被截断了。</translation>
    </message>
    <message>
        <source>This row has no lights in it.</source>
        <translation>这一行里没有灯。</translation>
    </message>
    <message>
        <source>%1 is not a light. Write a board with 0 and 1, or with two symbols such as X and a full stop.</source>
        <translation>%1 不是灯。请用 0 和 1，或者用 X 和句点这样的两个符号来写棋盘。</translation>
    </message>
    <message>
        <source>“%1” does not belong in a board that is written with “%2”. It may be a typo.</source>
        <translation>用“%2”写的棋盘里不该出现“%1”。这可能是笔误。</translation>
    </message>
    <message>
        <source>This reads as the size %1, but the rows below it make %2.</source>
        <translation>这里写的大小是 %1，但下面各行构成的是 %2。</translation>
    </message>
    <message>
        <source>A light cannot be %L1 where there are %L2 states.</source>
        <translation>只有 %L2 种状态时，灯不能是 %L1。</translation>
    </message>
    <message>
        <source>“%1” was named as the symbol that is on, but is not one of this board&apos;s two.</source>
        <translation>“%1”被指定为表示亮的符号，但它不是这个棋盘所用的两个符号之一。</translation>
    </message>
    <message>
        <source>It has rules of its own, and they are not the ones that were asked for.</source>
        <translation>它自带规则，而且与所要求的不同。</translation>
    </message>
    <message>
        <source>The PBM picture is damaged: it is cut short, or does not match the size in its header.</source>
        <translation>PBM 图片已损坏：它被截断了，或者与文件头中的大小不符。</translation>
    </message>
    <message>
        <source>This is one of Flip&apos;s random seeds, which only Flip can turn into a board. In Flip, use Game → Specific and copy the game ID from there.</source>
        <translation>这是 Flip 的随机种子，只有 Flip 能把它变成棋盘。请在 Flip 中打开 Game → Specific，从那里复制游戏 ID。</translation>
    </message>
    <message>
        <source>It was saved by another of Simon Tatham&apos;s puzzles, not by Flip.</source>
        <translation>它是由 Simon Tatham 的另一款谜题保存的，不是 Flip。</translation>
    </message>
    <message>
        <source>The JSON holds more values than the limit of %L1.</source>
        <translation>JSON 中值的数量超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>%1 can hold only two states and no holes, so it would get this board wrong.</source>
        <translation>%1 只能保存两种状态且不能有空洞，所以无法正确表示这个棋盘。</translation>
    </message>
    <message>
        <source>As text, this board would be larger than the limit of %L1 MB. Write it as PBM.</source>
        <translation>写成文本的话，这个棋盘会超过 %L1 MB 的上限。请改用 PBM。</translation>
    </message>
    <message>
        <source>A game ID for Flip is written for at most %L1 lights.</source>
        <translation>Flip 的游戏 ID 最多只支持 %L1 盏灯。</translation>
    </message>
    <message>
        <source>The digits come in groups. Put a space between all the lights of a row or between none, and start a new line for each row.</source>
        <translation>数字是成组出现的。同一行的灯之间要么都加空格，要么都不加，并且每行灯另起一行。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %Ln light(s), but should have %L1 like the rest.</source>
        <translation>
            <numerusform>这一行有 %Ln 盏灯，但应该和其他行一样有 %L1 盏。</numerusform>
        </translation>
    </message>
    <message>
        <source>There seems to be more than one board, or else a row of another length.</source>
        <translation>这里似乎不止一个棋盘，或者有一行长度不同。</translation>
    </message>
    <message>
        <source>The board is %1, but it should be %2.</source>
        <translation>棋盘是 %1，但应该是 %2。</translation>
    </message>
    <message>
        <source>The board is larger than the limit of %L1 lights.</source>
        <translation>棋盘超过了 %L1 盏灯的上限。</translation>
    </message>
    <message>
        <source>The file is damaged or cut short (%1).</source>
        <translation>文件已损坏或被截断（%1）。</translation>
    </message>
    <message>
        <source>It is JSON, but not a saved game of Lights Out, and it has no “board”.</source>
        <translation>这是 JSON，但不是 Lights Out 的存档，其中也没有“board”。</translation>
    </message>
    <message>
        <source>It was written by a newer Lights Out, in format version %1. This one reads up to version %2.</source>
        <translation>它由更新的 Lights Out 写入，格式版本为 %1。当前程序最高只能读取版本 %2。</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” is missing.</source>
        <translation>文件已损坏：缺少“%1”。</translation>
    </message>
    <message>
        <source>The file is damaged: “%1” has a value that it cannot have.</source>
        <translation>文件已损坏：“%1”的值不合法。</translation>
    </message>
    <message numerus="yes">
        <source>The file is damaged: row %L1 of “%2” should be %Ln digit(s) that suit the rules.</source>
        <translation>
            <numerusform>文件已损坏：“%2”的第 %L1 行应为 %Ln 个符合规则的数字。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is damaged: move %L1 is not a button on this board.</source>
        <translation>文件已损坏：第 %L1 步不是这个棋盘上的按钮。</translation>
    </message>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>At line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>“%1” is a spreadsheet&apos;s error value, not a light. Correct that cell.</source>
        <translation>“%1”是电子表格的错误值，不是灯。请更正该单元格。</translation>
    </message>
    <message>
        <source>The game from Flip is damaged or cut short, in its %1.</source>
        <translation>来自 Flip 的游戏在 %1 处损坏或被截断。</translation>
    </message>
    <message>
        <source>The share code has a typo, or a part of it is missing.</source>
        <translation>分享码有笔误，或者缺了一部分。</translation>
    </message>
    <message>
        <source>It has more lines than the limit of %L1.</source>
        <translation>行数超过了 %L1 的上限。</translation>
    </message>
    <message>
        <source>The id “%1” is used twice.</source>
        <translation>标识“%1”被使用了两次。</translation>
    </message>
    <message>
        <source>There is no light “%1” to lock.</source>
        <translation>没有可锁定的灯“%1”。</translation>
    </message>
    <message>
        <source>A network needs its edges, and one row of values.</source>
        <translation>网络需要给出边和一行数值。</translation>
    </message>
    <message>
        <source>Levers need lamps, and a wiring that says what each lever changes.</source>
        <translation>拉杆需要有灯，并说明每根拉杆改变什么。</translation>
    </message>
    <message>
        <source>The levers must follow each other without a gap.</source>
        <translation>拉杆必须连续排列，不能有空缺。</translation>
    </message>
    <message>
        <source>Only a grid can have a pattern, or edges that join.</source>
        <translation>只有网格才能有图案或相连的边缘。</translation>
    </message>
    <message>
        <source>Each light and each button needs one name.</source>
        <translation>每盏灯和每个按钮都需要一个名称。</translation>
    </message>
    <message>
        <source>Each state needs one name.</source>
        <translation>每种状态都需要一个名称。</translation>
    </message>
    <message>
        <source>The network has more nodes than the limit of %L1.</source>
        <translation>网络的节点数超过了上限 %L1。</translation>
    </message>
    <message>
        <source>There are more buttons than the limit of %L1.</source>
        <translation>按钮数超过了上限 %L1。</translation>
    </message>
    <message>
        <source>A name has from 1 to %L1 characters of readable text, and no quotation mark.</source>
        <translation>名称应为 1 到 %L1 个可读字符，且不含引号。</translation>
    </message>
    <message>
        <source>The name “%1” is given twice.</source>
        <translation>名称“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The name of a state is one word, one number or one symbol.</source>
        <translation>状态的名称应是一个词、一个数或一个符号。</translation>
    </message>
    <message>
        <source>There is no light to lock at %1.</source>
        <translation>%1没有可锁定的灯。</translation>
    </message>
    <message>
        <source>Lit-only and alternating presses need buttons that are lights, and levers have no light of their own.</source>
        <translation>“只按亮灯”和“交替”要求按钮本身是灯，而拉杆没有自己的灯。</translation>
    </message>
    <message>
        <source>Lit-only and alternating presses need two states.</source>
        <translation>“只按亮灯”和“交替”要求只有两种状态。</translation>
    </message>
    <message>
        <source>The board has no lights.</source>
        <translation>棋盘上没有灯。</translation>
    </message>
    <message>
        <source>Only a light that is also a button can be locked, not a lever or a lamp.</source>
        <translation>只有同时是按钮的灯才能锁定，拉杆和指示灯都不行。</translation>
    </message>
    <message>
        <source>%1 can hold only a grid on which any light can be pressed at any time, so it would get this puzzle wrong.</source>
        <translation>%1 只能保存任何灯都可随时按下的网格，因此会把这个谜题存错。</translation>
    </message>
    <message>
        <source>In the field “%1”: %2</source>
        <translation>字段“%1”中：%2</translation>
    </message>
    <message>
        <source>The light “%1” has no value.</source>
        <translation>灯“%1”没有数值。</translation>
    </message>
    <message>
        <source>A light has one value, from the first state to the last.</source>
        <translation>一盏灯只有一个值，范围从第一种状态到最后一种。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>The puzzle has no start. Add a line such as “start: 1 0 1”.</source>
        <translation>谜题没有初始状态。请加一行，例如“start: 1 0 1”。</translation>
    </message>
    <message numerus="yes">
        <source>The start has %Ln value(s), but there are %L1 lights.</source>
        <translation>
            <numerusform>初始状态有 %Ln 个值，但灯有 %L1 盏。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give either edges or a line for each button, not both.</source>
        <translation>请给出边，或为每个按钮写一行，不要两者都写。</translation>
    </message>
    <message>
        <source>A puzzle with its own wiring cannot have a pattern too.</source>
        <translation>有自己连线的谜题不能再有图案。</translation>
    </message>
    <message>
        <source>The start and the buttons do not make this shape.</source>
        <translation>初始状态和按钮构不成这种形状。</translation>
    </message>
    <message>
        <source>The goal is missing. It can be off, on, same, or values as for the start.</source>
        <translation>缺少目标。可以写 off、on、same，或像初始状态那样写数值。</translation>
    </message>
    <message numerus="yes">
        <source>The goal does not have the lights of the start. It has %Ln value(s), for %L1 lights.</source>
        <translation>
            <numerusform>目标与初始状态的灯不一致：它有 %Ln 个值，而灯有 %L1 盏。</numerusform>
        </translation>
    </message>
    <message>
        <source>This graph is directed. Only an undirected one is a network; for others, write each button as “A: A B”.</source>
        <translation>这是有向图。只有无向图才是网络；否则请把每个按钮写成“A: A B”。</translation>
    </message>
    <message>
        <source>This part of the graph was not understood. Write each edge as “a -- b”.</source>
        <translation>无法理解图的这一部分。请把每条边写成“a -- b”。</translation>
    </message>
    <message>
        <source>Write such a puzzle as “[.##.] (3) (1,3) (2)”: the goal, and then the lights of each button.</source>
        <translation>这类谜题请写成“[.##.] (3) (1,3) (2)”：先写目标，再写每个按钮的灯。</translation>
    </message>
    <message>
        <source>“%1” takes one of: %2.</source>
        <translation>“%1”可取：%2。</translation>
    </message>
    <message>
        <source>There can be from 2 to %L1 states. Give their number, or a different word for each.</source>
        <translation>状态可以有 2 到 %L1 种。请给出数量，或为每种状态写一个不同的词。</translation>
    </message>
    <message>
        <source>“%1” is not one of the states, which are %2.</source>
        <translation>“%1”不是其中一种状态；状态有：%2。</translation>
    </message>
    <message>
        <source>Write each edge as two names with a hyphen between them, as in “edges: A-B A-C”.</source>
        <translation>请把每条边写成用连字符相连的两个名称，如“edges: A-B A-C”。</translation>
    </message>
    <message>
        <source>After “adds” comes one whole number for each light, as in “A adds (1, 0, -1)”.</source>
        <translation>“adds”之后应为每盏灯写一个整数，如“A adds (1, 0, -1)”。</translation>
    </message>
    <message numerus="yes">
        <source>This button has %Ln amount(s), but needs one for each of the %L1 lights.</source>
        <translation>
            <numerusform>这个按钮有 %Ln 个量，但 %L1 盏灯各需要一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The light “%1” is listed twice. For two steps, write “%1+2”.</source>
        <translation>灯“%1”列了两次。要走两步，请写“%1+2”。</translation>
    </message>
    <message>
        <source>There is no light “%1”. The lights are %2.</source>
        <translation>没有灯“%1”。现有的灯是：%2。</translation>
    </message>
    <message>
        <source>These words are not values. If they are the states, name those in the order of a press, as in “states: north east south west”.</source>
        <translation>这些词不是数值。如果它们是状态，请按按键经过的顺序列出，如“states: north east south west”。</translation>
    </message>
    <message>
        <source>If they count from 1, give the states as %1.</source>
        <translation>如果从 1 开始计数，请把状态写成 %1。</translation>
    </message>
    <message>
        <source>“%1” could be several lights, or a light and an amount. Put commas between lights, and a space before an amount.</source>
        <translation>“%1”可能是几盏灯，也可能是一盏灯加一个量。灯之间请用逗号，量之前请加空格。</translation>
    </message>
    <message>
        <source>Write a button as “A: 1, 3”, with amounts as “A: 1 +2, 3 -1”, or as “A adds (2, 0, -1)”.</source>
        <translation>按钮请写成“A: 1, 3”，带量时写成“A: 1 +2, 3 -1”，或写成“A adds (2, 0, -1)”。</translation>
    </message>
    <message>
        <source>A search found no puzzle under these rules. It seems that no press leads from another board to the goal.</source>
        <translation>在这些规则下没有搜索到谜题。看来没有任何按键能从别的棋盘到达目标。</translation>
    </message>
    <message>
        <source>The picture has %L1 × %L2 pixels, which is more than the limit of %L3 megapixels. Crop it to the board.</source>
        <translation>图片有 %L1 × %L2 像素，超过了 %L3 百万像素的上限。请裁剪到棋盘部分。</translation>
    </message>
    <message>
        <source>The picture has only %L1 × %L2 pixels, which is too small to show a board.</source>
        <translation>图片只有 %L1 × %L2 像素，太小了，无法显示棋盘。</translation>
    </message>
    <message>
        <source>It is a %1 picture, and Qt&apos;s plugin for those is not installed. Save it as PNG.</source>
        <translation>这是 %1 图片，但未安装相应的 Qt 插件。请另存为 PNG。</translation>
    </message>
    <message>
        <source>The %1 picture is cut short or damaged. Save or take it again.</source>
        <translation>该 %1 图片不完整或已损坏。请重新保存或截取。</translation>
    </message>
    <message>
        <source>The picture is blank: all of it has one colour.</source>
        <translation>图片是空白的：整张只有一种颜色。</translation>
    </message>
    <message>
        <source>A picture cannot be written as “%1”. Use .png.</source>
        <translation>无法将图片写为“%1”。请使用 .png。</translation>
    </message>
    <message>
        <source>Its “%1” has more than %L2 characters.</source>
        <translation>其中的“%1”超过了 %L2 个字符。</translation>
    </message>
    <message>
        <source>A pack may have up to %L1 levels.</source>
        <translation>一个关卡包最多可有 %L1 关。</translation>
    </message>
    <message>
        <source>Level %L1: %2</source>
        <translation>第 %L1 关：%2</translation>
    </message>
    <message>
        <source>It is a pack of levels, and not one puzzle. Open it in the game.</source>
        <translation>这是关卡包，不是单个谜题。请在游戏中打开。</translation>
    </message>
    <message>
        <source>No %1 puzzle of par %L2 could be made in time, since proving a par is slow under these rules. Try a lower par.</source>
        <translation>未能及时生成标准步数为 %L2 的 %1 谜题，因为在这些规则下证明标准步数很慢。请试试更小的步数。</translation>
    </message>
    <message>
        <source>As a description, it is larger than the limit of %L1 MB.</source>
        <translation>作为文字描述，它超过了 %L1 MB 的上限。</translation>
    </message>
    <message>
        <source>It is neither text in UTF-8 nor a PNG, JPEG, GIF, BMP, WebP or PBM picture. Save text with the encoding UTF-8.</source>
        <translation>它既不是 UTF-8 文本，也不是 PNG、JPEG、GIF、BMP、WebP 或 PBM 图片。请用 UTF-8 编码保存文本。</translation>
    </message>
    <message>
        <source>The goal can be off, on, same, or values as for the board.</source>
        <translation>目标可以是 off、on、same，或与棋盘写法相同的值。</translation>
    </message>
    <message>
        <source>The field “%1” is unknown here, and could change the puzzle. JSON takes “board”, “goal”, “states” and “wrap”; other rules need a description, with lines such as “pattern: square”.</source>
        <translation>字段“%1”在此无法识别，可能会改变谜题。JSON 支持“board”“goal”“states”和“wrap”；其他规则需要文字描述，例如“pattern: square”这样的行。</translation>
    </message>
    <message>
        <source>This is not valid UTF-8. Save the file again with the encoding UTF-8, which a spreadsheet calls “CSV UTF-8”.</source>
        <translation>这不是有效的 UTF-8。请用 UTF-8 编码重新保存文件，在电子表格中它叫“CSV UTF-8”。</translation>
    </message>
    <message>
        <source>This line was not understood, and could change the puzzle. A share code gives all the rules and the goal itself.</source>
        <translation>无法理解这一行，它可能会改变谜题。分享码本身已包含全部规则和目标。</translation>
    </message>
    <message>
        <source>“%1” has no value.</source>
        <translation>“%1”没有值。</translation>
    </message>
    <message>
        <source>“self” has no effect here. It needs edges, or buttons that are lights.</source>
        <translation>“self”在此不起作用。它需要有边，或者按钮本身就是灯。</translation>
    </message>
    <message>
        <source>The picture cannot be decoded. It may be damaged, or larger than the limit of %L1 megapixels. Take it again, or save it as PNG.</source>
        <translation>无法解码图片。它可能已损坏，或超过了 %L1 百万像素的上限。请重新截图，或另存为 PNG。</translation>
    </message>
    <message>
        <source>This line begins with a row of lights. Put its words on a line of their own, or take them away.</source>
        <translation>这一行以一排灯开头。请把其中的文字单独放一行，或将其删除。</translation>
    </message>
    <message>
        <source>This line was not understood, and could change the puzzle. In its place, write a rule as “pattern: square” (all eight neighbours), “wrap: yes”, “states: 3” or “A toggles 1, 3”, and a goal as “goal: on”.</source>
        <translation>无法理解这一行，它可能会改变谜题。请把它改写为规则，如“pattern: square”（周围八格）、“wrap: yes”、“states: 3”或“A toggles 1, 3”，或改写为目标，如“goal: on”。</translation>
    </message>
    <message>
        <source>It is not a game that Lights Out has remembered.</source>
        <translation>这不是 Lights Out 记住的游戏。</translation>
    </message>
    <message>
        <source>It is too long for a table of buttons and lights.</source>
        <translation>内容太长，不是按钮和灯的表格。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1”不是整数。</translation>
    </message>
    <message>
        <source>This row has %L1 cells, and the first has %L2.</source>
        <translation>这一行有 %L1 格，而第一行有 %L2 格。</translation>
    </message>
    <message>
        <source>There is no table in it.</source>
        <translation>其中没有表格。</translation>
    </message>
    <message>
        <source>The table has %L1 rows and %L2 columns. This board needs a row for each of its %L3 buttons, and a column for each of its %L4 lights.</source>
        <translation>表格有 %L1 行、%L2 列。这个棋盘的 %L3 个按钮各需一行，%L4 盏灯各需一列。</translation>
    </message>
    <message>
        <source>An amount of %L1 always passes an end where there are %L2 states.</source>
        <translation>增量 %L1 在只有 %L2 个状态时总会越过尽头。</translation>
    </message>
    <message>
        <source>There is no light at %1.</source>
        <translation>%1 处没有灯。</translation>
    </message>
    <message>
        <source>No light counts for the goal, so there is nothing to solve. Give at least one a value in place of “?”.</source>
        <translation>没有任何灯计入目标，所以无题可解。请至少给一盏灯一个值，而不是“?”。</translation>
    </message>
    <message>
        <source>A button that sets a light has no way back, so it cannot turn both ways.</source>
        <translation>直接设定灯的按钮无法倒回，所以不能双向转动。</translation>
    </message>
    <message>
        <source>“wrap” has no effect here: it joins the edges of a grid with a pattern. For values that do not go round from the last state to the first, write “ends: stop”.</source>
        <translation>“wrap”在这里不起作用：它连接的是有图案规则的网格的边。如果数值不会从最后一个状态回到第一个，请写“ends: stop”。</translation>
    </message>
    <message>
        <source>This look needs one short row of lights.</source>
        <translation>这种外观需要只有一小排灯。</translation>
    </message>
    <message>
        <source>A different number of states for each light is not supported.</source>
        <translation>不支持每盏灯的状态数各不相同。</translation>
    </message>
    <message>
        <source>A limit on presses is not supported. Without it you get the fewest that there are in all.</source>
        <translation>不支持限制按压次数。去掉它，你会得到总次数最少的解。</translation>
    </message>
    <message>
        <source>Moves that swap or permute pieces are not supported. A press can only add to lights, or set them.</source>
        <translation>不支持交换或重排棋子的操作。按一次只能给灯加值或设定它们。</translation>
    </message>
    <message>
        <source>After “=” comes the state that the light gets, as in “red: a=1 b=0”.</source>
        <translation>“=”后面是灯要变成的状态，例如“red: a=1 b=0”。</translation>
    </message>
    <message>
        <source>Under these rules no press changes a light, so there is no puzzle.</source>
        <translation>在这些规则下，任何按压都不会改变灯，因此没有谜题。</translation>
    </message>
    <message>
        <source>No picture of the screen could be taken.</source>
        <translation>无法截取屏幕画面。</translation>
    </message>
    <message>
        <source>--corners must lie on one screen.</source>
        <translation>--corners 必须位于同一个屏幕上。</translation>
    </message>
    <message>
        <source>--order: “%1” is neither a light of the board as read (%2), such as r1c1, nor one of its colours: %3.</source>
        <translation>--order：“%1”既不是所读棋盘（%2）上的灯（如 r1c1），也不是它的颜色之一：%3。</translation>
    </message>
    <message>
        <source>--order: %1 and %2 look the same.</source>
        <translation>--order：%1 和 %2 看起来一样。</translation>
    </message>
    <message>
        <source>--order needs a light of each state, and the picture has %1 looks.</source>
        <translation>--order 需要每种状态各一盏灯，而图片中有 %1 种外观。</translation>
    </message>
    <message>
        <source>A puzzle without guessing needs up to 400 lights that are buttons, presses in any order, and one goal.</source>
        <translation>无需猜测的谜题要求：最多 400 盏可按的灯，按的顺序不限，且只有一个目标。</translation>
    </message>
    <message>
        <source>No puzzle of this grade can be reasoned out on that board. Try another grade, or another size.</source>
        <translation>这个棋盘上没有能推出来的该难度谜题。请换一个难度或大小。</translation>
    </message>
    <message>
        <source>JSON cannot have comments. Remove this one.</source>
        <translation>JSON 不能包含注释。请删除这条注释。</translation>
    </message>
</context>
<context>
    <name>lightsout::ExchangeActions</name>
    <message>
        <source>Cop&amp;y the Board</source>
        <translation>复制棋盘(&amp;Y)</translation>
    </message>
    <message>
        <source>Copy a S&amp;hare Code</source>
        <translation>复制分享码(&amp;H)</translation>
    </message>
    <message>
        <source>Export the &amp;Board…</source>
        <translation>导出棋盘(&amp;B)…</translation>
    </message>
    <message>
        <source>Export the Solut&amp;ion…</source>
        <translation>导出解法(&amp;I)…</translation>
    </message>
    <message>
        <source>Copied the board as text.</source>
        <translation>已将棋盘复制为文本。</translation>
    </message>
    <message>
        <source>Copied the puzzle&apos;s share code</source>
        <translation>已复制谜题的分享码</translation>
    </message>
    <message>
        <source>Copied a share code of this position, without the moves</source>
        <translation>已复制当前局面的分享码，不含步骤</translation>
    </message>
    <message>
        <source>Pas&amp;te a Screenshot, Board or Code</source>
        <translation>粘贴截图、棋盘或分享码(&amp;T)</translation>
    </message>
</context>
<context>
    <name>lightsout::ExportDialog</name>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Export the Solution</source>
        <translation>导出解法</translation>
    </message>
    <message>
        <source>Export the Board</source>
        <translation>导出棋盘</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>It holds only how often to press each button.</source>
        <translation>其中只包含每个按钮要按的次数。</translation>
    </message>
    <message>
        <source>A picture to look at. It cannot be opened as a puzzle.</source>
        <translation>仅供查看的图片，不能作为谜题打开。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>solution</source>
        <comment>file name</comment>
        <translation>解法</translation>
    </message>
    <message>
        <source>board</source>
        <comment>file name</comment>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Exported “%1”</source>
        <translation>已导出“%1”</translation>
    </message>
</context>
<context>
    <name>lightsout::FileActions</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open R&amp;ecent</source>
        <translation>最近打开(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Open a Puzzle</source>
        <translation>打开谜题</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>puzzle</source>
        <comment>file name</comment>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Save the Game</source>
        <translation>保存游戏</translation>
    </message>
    <message>
        <source>Saved games (*.lightsout)</source>
        <translation>存档 (*.lightsout)</translation>
    </message>
    <message>
        <source>“%1” has been changed by another window or program.</source>
        <translation>“%1”已被另一个窗口或程序更改。</translation>
    </message>
    <message>
        <source>If you replace it, what it holds now is lost.</source>
        <translation>如果替换，它现有的内容将会丢失。</translation>
    </message>
    <message>
        <source>Choose &amp;another name…</source>
        <translation>另选名称(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>%1

Nothing on disk was changed, and the game is still here. Save As can put it somewhere else.</source>
        <translation>%1

磁盘上的内容没有改动，游戏也还在。可以用“另存为”把它存到别处。</translation>
    </message>
    <message>
        <source>Saved “%1”</source>
        <translation>已保存“%1”</translation>
    </message>
    <message>
        <source>Puzzles and pictures (%1)</source>
        <translation>谜题和图片 (%1)</translation>
    </message>
</context>
<context>
    <name>lightsout::FollowControl</name>
    <message>
        <source>This desktop does not let a program watch the screen.</source>
        <translation>此桌面不允许程序观察屏幕。</translation>
    </message>
    <message>
        <source>Following works under X11 and Windows. Here, copy a screenshot of your game and paste it, and paste another after each press that is asked for. That finds the rule too.</source>
        <translation>跟随功能可在 X11 和 Windows 下使用。在这里，请复制游戏的截图并粘贴，每按一次要求的按钮后再粘贴一张。这样同样能找出规则。</translation>
    </message>
    <message>
        <source>&amp;Paste a screenshot</source>
        <translation>粘贴截图(&amp;P)</translation>
    </message>
    <message>
        <source>Your game cannot be followed.</source>
        <translation>无法跟随你的游戏。</translation>
    </message>
</context>
<context>
    <name>lightsout::Formats</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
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
        <translation>PBM 图片</translation>
    </message>
    <message>
        <source>Game ID for Flip</source>
        <translation>Flip 的游戏 ID</translation>
    </message>
    <message>
        <source>Share code</source>
        <translation>分享码</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>存档</translation>
    </message>
    <message>
        <source>Description in words</source>
        <translation>文字描述</translation>
    </message>
</context>
<context>
    <name>lightsout::GameBoard</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>lightsout::GameHeader</name>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Presses that bring a button back to where it started, and how many are allowed</source>
        <translation>使按钮回到起点的按键次数，以及允许的次数</translation>
    </message>
    <message>
        <source>The fewest presses that solve this puzzle</source>
        <translation>解开这个谜题所需的最少步数</translation>
    </message>
    <message>
        <source>This puzzle is impossible. Press W to see why.</source>
        <translation>这个谜题无解。按 W 查看原因。</translation>
    </message>
    <message>
        <source>This puzzle is impossible.</source>
        <translation>这个谜题无解。</translation>
    </message>
    <message>
        <source>Too many repeats to pass. Undo takes a repeat back.</source>
        <translation>重复太多，无法过关。撤销可以收回一次重复。</translation>
    </message>
    <message>
        <source>%L1/%L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>Point at a button to see what it changes.</source>
        <translation>指向一个按钮，看看它会改变哪些灯。</translation>
    </message>
    <message>
        <source>A press switches the neighbours too.</source>
        <translation>按一盏灯，相邻的灯也会切换。</translation>
    </message>
    <message>
        <source>Only a lit light can be pressed.</source>
        <translation>只能按亮着的灯。</translation>
    </message>
    <message>
        <source>Lit and dark take turns: press a lit one now.</source>
        <translation>亮灭交替：现在按一盏亮的。</translation>
    </message>
    <message>
        <source>Lit and dark take turns: press a dark one now.</source>
        <translation>亮灭交替：现在按一盏灭的。</translation>
    </message>
    <message>
        <source>A dead end: no order of presses reaches the goal from here. Undo to go back.</source>
        <translation>死路：从这里起任何顺序都到不了目标。请撤销返回。</translation>
    </message>
    <message>
        <source>There is nothing to solve. Start a new game.</source>
        <translation>没有需要求解的内容。请开始新游戏。</translation>
    </message>
    <message numerus="yes">
        <source>A diamond marks a repeat, which only cancels your earlier presses there. %Ln more allowed.</source>
        <translation>
            <numerusform>菱形表示一次重复，它只是抵消你之前在那里的按动。还允许 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing may pass an end.</source>
        <translation>任何一个都不能越过尽头。</translation>
    </message>
    <message>
        <source>A right click turns a button back.</source>
        <translation>右键单击可以往回转。</translation>
    </message>
    <message>
        <source>That was your last repeat: press no button again that has a folded corner. Undo takes a repeat back.</source>
        <translation>这是最后一次重复：不要再按有折角的按钮。撤销可以收回一次重复。</translation>
    </message>
    <message>
        <source>Your marks solve it, with %1.</source>
        <translation>你的标记能解开它，共 %1。</translation>
    </message>
    <message>
        <source>In pencil, a click only marks a press.</source>
        <translation>铅笔模式下，点击只做标记。</translation>
    </message>
    <message>
        <source>In pencil: the board after %1.</source>
        <translation>铅笔：%1之后的棋盘。</translation>
    </message>
    <message>
        <source>Every press can be worked out. Look for a light that has only one button left.</source>
        <translation>每一按都能推出来。找一盏只剩一个按钮的灯。</translation>
    </message>
</context>
<context>
    <name>lightsout::GameNaming</name>
    <message>
        <source>Name This Game</source>
        <translation>为此游戏命名</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Its rule, its goal and its colours are kept on Solve&apos;s first page.</source>
        <translation>它的规则、目标和颜色会保存在“求解”的首页。</translation>
    </message>
</context>
<context>
    <name>lightsout::GoalChoices</name>
    <message>
        <source>All the same</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>A pattern…</source>
        <translation>图案…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Click until it looks like the goal</source>
        <translation>点击直到与目标一致</translation>
    </message>
    <message>
        <source>Which wins?</source>
        <translation>哪种算赢？</translation>
    </message>
    <message>
        <source>A picture does not show the goal.</source>
        <translation>图片看不出目标。</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>任一种</translation>
    </message>
    <message>
        <source>Any one</source>
        <translation>任一种</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全部 %1</translation>
    </message>
</context>
<context>
    <name>lightsout::GridFixer</name>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>How many different looks the cells have, counting that of any holes</source>
        <translation>格子共有几种外观，空位的外观也算在内</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>颜色数</translation>
    </message>
    <message>
        <source>A press goes through</source>
        <translation>按下时依次变为</translation>
    </message>
    <message>
        <source>These Are &amp;Lights</source>
        <translation>这些是灯(&amp;L)</translation>
    </message>
    <message>
        <source>Comes &amp;Earlier</source>
        <translation>往前移(&amp;E)</translation>
    </message>
    <message>
        <source>Comes &amp;Later</source>
        <translation>往后移(&amp;L)</translation>
    </message>
    <message>
        <source>These Are &amp;Holes</source>
        <translation>这些是空位(&amp;H)</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Lights on a side</source>
        <translation>每边灯数</translation>
    </message>
    <message>
        <source>%L1. %2</source>
        <translation>%L1. %2</translation>
    </message>
    <message>
        <source>%1: holes</source>
        <translation>%1：空位</translation>
    </message>
</context>
<context>
    <name>lightsout::Help</name>
    <message>
        <source>The game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Pressing a light switches it and the lights above, below and beside it. Turn them all off. The order does not matter, and par is the fewest presses that can do it. Click, or use the arrow keys and Enter.</source>
        <translation>按下一盏灯，它和上下左右的灯都会切换。把它们全部熄灭。顺序无关紧要，标准步数就是所需的最少次数。可以点击，也可以用方向键和回车键。</translation>
    </message>
    <message>
        <source>Levels, repeats and stars</source>
        <translation>关卡、重复和星星</translation>
    </message>
    <message>
        <source>Pressing a button a second time only cancels the first: that is a repeat. A level allows a few, and later none, but Undo takes one back. A pass earns one star, a pass without help two, and par without help or undo three. Right-click or press M to plan with pencil marks.</source>
        <translation>同一个按钮按第二次只会抵消第一次，这就是一次重复。关卡起初允许几次重复，后来一次也不允许，不过撤销可以收回一次。过关得一颗星，不用帮助过关得两颗，不用帮助也不撤销且达到标准步数得三颗。右键点击或按 M，可以用铅笔标记来规划。</translation>
    </message>
    <message>
        <source>When you are stuck</source>
        <translation>卡住的时候</translation>
    </message>
    <message>
        <source>How it works</source>
        <translation>其中的道理</translation>
    </message>
    <message>
        <source>A puzzle from elsewhere</source>
        <translation>来自别处的谜题</translation>
    </message>
    <message>
        <source>How to Play</source>
        <translation>玩法</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>About Lights Out</source>
        <translation>关于 Lights Out</translation>
    </message>
    <message>
        <source>Lights Out %1

A puzzle game and solver, under the MIT licence.
The translations are machine-made.
Running on Qt %2.</source>
        <translation>Lights Out %1

解谜游戏兼求解器，采用 MIT 许可证。
各语言的译文均由机器生成。
基于 Qt %2 运行。</translation>
    </message>
    <message>
        <source>On the board</source>
        <translation>在棋盘上</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>回车、空格</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>回车</translation>
    </message>
    <message>
        <source>After a win, go on</source>
        <translation>获胜后继续</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Shift+Tab</source>
        <translation>Shift+Tab</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回上一处</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Return from the side panel</source>
        <translation>从侧边栏返回</translation>
    </message>
    <message>
        <source>A puzzle in words</source>
        <translation>用文字描述的谜题</translation>
    </message>
    <message>
        <source>You can also paste a puzzle as you would explain it, one thing on each line: “states: 4”, “start: 3 0 2”, “goal: same”, and then each button, as in “A toggles 1, 2”.</source>
        <translation>也可以像用英语讲解那样粘贴谜题，每行一项：“states: 4”、“start: 3 0 2”、“goal: same”，然后是每个按钮，如“A toggles 1, 2”。</translation>
    </message>
    <message>
        <source>Names work too, as in “states: north east south west” and “lights: inner outer”, and so do amounts, as in “brass: inner+2 outer-1”. A network is “edges: A-B B-C”. Further lines are “locked: B” and “presses: lit”. Export the Board shows any puzzle in this form.</source>
        <translation>也可以使用名称，如“states: north east south west”和“lights: inner outer”，以及量，如“brass: inner+2 outer-1”。网络写成“edges: A-B B-C”。其他还有“locked: B”和“presses: lit”。导出棋盘可以看到任何谜题的这种写法。</translation>
    </message>
    <message>
        <source>The solver that you can watch</source>
        <translation>可以观察的求解器</translation>
    </message>
    <message>
        <source>Press the button, or in Solve set the light</source>
        <translation>按下按钮；在“求解”中则设置灯</translation>
    </message>
    <message>
        <source>Go to the next control</source>
        <translation>转到下一个控件</translation>
    </message>
    <message>
        <source>Paste a screenshot of it. Or go to Solve, pick what it looks like, and click the lights until they match. If you do not know its rule, show what each press does. The answer is always beside the board.</source>
        <translation>粘贴它的截图。或者进入“求解”，选择它的样子，再点击灯直到一致。如果不知道规则，就演示每次按下的效果。答案始终显示在棋盘旁边。</translation>
    </message>
    <message>
        <source>H tells where to look, then why, and then the press. Only that last step counts as help. S shows all the presses, and D plays them out.</source>
        <translation>H 先告诉你看哪里，再说原因，最后给出按法。只有最后一步算作帮助。S 显示全部按法，D 自动演示。</translation>
    </message>
    <message>
        <source>While held, show the buttons that reach a light</source>
        <translation>按住时显示能影响某盏灯的按钮</translation>
    </message>
    <message>
        <source>The board&apos;s width</source>
        <translation>棋盘宽度</translation>
    </message>
    <message>
        <source>The board&apos;s height</source>
        <translation>棋盘高度</translation>
    </message>
    <message>
        <source>A light with a padlock changes, but cannot be pressed.</source>
        <translation>带锁的灯会变化，但不能按。</translation>
    </message>
    <message>
        <source>Learn teaches a method that always works, and the mathematics behind it.</source>
        <translation>“学习”讲解一种总是有效的方法及其背后的数学。</translation>
    </message>
    <message>
        <source>Follow my game watches it on your screen, and rings each tile to press.</source>
        <translation>“跟随我的游戏”会在屏幕上观察它，并圈出每个要按的格子。</translation>
    </message>
    <message>
        <source>This solver, the annealer, works on a copy of your board by trial and error. Errors are the lights that differ from the goal. In each cycle it tries a random press, and keeps it unless the errors rise. After ten failures in a row it pokes: two random presses, come what may. Past 5 × 5 it needs chased rows, where a move is a press in the top row followed by clearing each row from the one below. Hints do not wait for it: they come from an exact solver.</source>
        <translation>这个求解器叫退火器，用试错的办法求解你的棋盘的副本。错误是指与目标不同的灯。每一轮它随机试按一次，只要错误不增加就保留。连续失败十次后它会扰动一下：不计后果地随机按两次。超过 5 × 5 时需要用逐行追灯：每一步先在首行按一次，再用下一行逐行清除上一行。提示不必等它，提示来自精确求解器。</translation>
    </message>
</context>
<context>
    <name>lightsout::HintCard</name>
    <message>
        <source>I see it</source>
        <translation>我明白了</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Show the press</source>
        <translation>显示按法</translation>
    </message>
</context>
<context>
    <name>lightsout::HintWording</name>
    <message>
        <source>Last button</source>
        <translation>最后的按钮</translation>
    </message>
    <message>
        <source>Footprint</source>
        <translation>足迹</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追灯</translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>静默图案</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>试探</translation>
    </message>
    <message>
        <source>Take one back</source>
        <translation>收回一步</translation>
    </message>
    <message>
        <source>One of your presses leads the wrong way. It changed the framed lights.</source>
        <translation>你有一按走偏了。它改变了框出的灯。</translation>
    </message>
    <message>
        <source>Look at the framed light. Which buttons can still change it?</source>
        <translation>看框出的灯。还有哪些按钮能改变它？</translation>
    </message>
    <message>
        <source>Look at the framed lights. What would make that shape?</source>
        <translation>看框出的灯。怎样会形成这个形状？</translation>
    </message>
    <message>
        <source>Compare the two framed lights. Which buttons can still change each?</source>
        <translation>比较框出的两盏灯。各自还有哪些按钮能改变？</translation>
    </message>
    <message>
        <source>You have pressed the framed button. How did the puzzle look at first?</source>
        <translation>你按过框出的按钮。谜题一开始是什么样子？</translation>
    </message>
    <message>
        <source>A chase from here would clear the board, but there is a shorter way.</source>
        <translation>从这里追灯能清空棋盘，但还有更短的办法。</translation>
    </message>
    <message>
        <source>Chase the lights in your head or in pencil: row by row, press below each wrong one. The framed lights would stay wrong.</source>
        <translation>在心里或用铅笔追灯：逐行按每盏错灯的下方。框出的灯仍会是错的。</translation>
    </message>
    <message>
        <source>Nothing is forced here. Few buttons can still change the framed light, so start there.</source>
        <translation>这里没有必然的一步。能改变框出的灯的按钮很少，就从那里开始。</translation>
    </message>
    <message>
        <source>Comparing two lights rules out a crossed button.</source>
        <translation>比较两盏灯可以排除打叉的按钮。</translation>
    </message>
    <message>
        <source>A chase from here clears the board, so the top row is done.</source>
        <translation>从这里追灯能清空棋盘，所以第一行已经完成。</translation>
    </message>
    <message>
        <source>The puzzle began symmetric, and has a solution that is too. So press the twin of the framed button.</source>
        <translation>谜题一开始是对称的，并且有一个对称的解。所以按框出按钮的对称位置。</translation>
    </message>
    <message>
        <source>Try one of those buttons in pencil, and see what that forces. If a light then cannot be put right, it was the wrong one.</source>
        <translation>用铅笔试其中一个按钮，看看会推出什么。如果有灯无法修正，就说明试错了。</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Hint %L1 of 3</source>
        <translation>提示 %L1/3</translation>
    </message>
    <message numerus="yes">
        <source>Undo %Ln move(s) first: going on from here takes too many repeats.</source>
        <translation>
            <numerusform>请先撤销 %Ln 步：从这里继续会重复太多次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln push(es) to go).</source>
        <translation>
            <numerusform>%1（还需推 %Ln 次）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln press(es) to go).</source>
        <translation>
            <numerusform>%1（还需按 %Ln 次）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The framed lights share all their open buttons but the ringed one, so only that can make up their difference.</source>
        <translation>除了带圆环的按钮，框出的灯共用所有未定的按钮，所以只有它能补上两者的差。</translation>
    </message>
    <message>
        <source>Just one of the framed lights is wrong. They share all their open buttons but the ringed one, so only that can change one alone.</source>
        <translation>框出的灯只有一盏是错的。除了带圆环的按钮，它们共用所有未定的按钮，所以只有它能单独改变一盏。</translation>
    </message>
    <message>
        <source>The framed light is wrong, and only the ringed button can still change it. Any others are locked, pressed or crossed out.</source>
        <translation>框出的灯是错的，只有带圆环的按钮还能改变它。其他的已锁定、已按或已划掉。</translation>
    </message>
    <message>
        <source>What a chase leaves depends only on the top row. So these lights tell what to press up there. If your table lacks them, try a top button and chase again.</source>
        <translation>追灯后剩下什么只取决于第一行。所以这些灯告诉你该在第一行按什么。如果你的表里没有，就试按第一行的一个按钮再追一次。</translation>
    </message>
    <message>
        <source>The ringed buttons together change nothing. Adding them to the %1 of a plain chase leaves only %2, starting in the top row.</source>
        <translation>带圆环的按钮合起来不改变任何灯。普通追灯要 %1，加上它们后只剩 %2，从第一行开始。</translation>
    </message>
    <message>
        <source>A shortest way from here does without that press. Undo back to it, or press it again.</source>
        <translation>从这里出发的最短解不需要那一按。撤销到那一步，或再按一次。</translation>
    </message>
    <message>
        <source>In a second chase, the presses of the first do not count.</source>
        <translation>第二次追灯时，第一次按过的不算。</translation>
    </message>
    <message>
        <source>One press changes just these lights, and no other press fixes more lights. Going on like that solves the puzzle.</source>
        <translation>有一按恰好改变这些灯，别的按法都不能修正更多。照这样下去就能解开。</translation>
    </message>
    <message>
        <source>Each light in a dashed frame needs no change, so the only button that could still change it is crossed out.</source>
        <translation>虚线框里的灯都不用再变，所以唯一还能改变它的按钮被划掉。</translation>
    </message>
</context>
<context>
    <name>lightsout::HistogramChart</name>
    <message>
        <source>Full history</source>
        <translation>全部历史</translation>
    </message>
    <message>
        <source>cycles spent at each error count</source>
        <translation>各错误数所占的轮数</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>cycles</source>
        <translation>轮数</translation>
    </message>
    <message>
        <source>Over the whole run the errors ranged from %L1 to %L2, and were most often %L3.</source>
        <translation>整个运行过程中，错误数在 %L1 到 %L2 之间，最常见的是 %L3。</translation>
    </message>
    <message numerus="yes">
        <source>cycles at %Ln error(s): %L1</source>
        <translation>
            <numerusform>有 %Ln 个错误的轮数：%L1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::HistoryChart</name>
    <message>
        <source>Recent history</source>
        <translation>最近历史</translation>
    </message>
    <message numerus="yes">
        <source>last %n cycle(s); a dot is a poke</source>
        <translation>
            <numerusform>最近 %n 轮；圆点表示扰动</numerusform>
        </translation>
    </message>
    <message>
        <source>cycle</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>errors</source>
        <translation>错误</translation>
    </message>
    <message numerus="yes">
        <source>Lately the errors ranged from %L1 to %L2, with %Ln poke(s). Now they are at %L3.</source>
        <translation>
            <numerusform>最近错误数在 %L1 到 %L2 之间，扰动了 %Ln 次。现在是 %L3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cycle %L1: %Ln error(s), after a poke</source>
        <translation>
            <numerusform>第 %L1 轮：扰动后有 %Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>cycle %L1: %Ln error(s)</source>
        <translation>
            <numerusform>第 %L1 轮：%Ln 个错误</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Importer</name>
    <message>
        <source>All off, %1</source>
        <translation>全灭，%1</translation>
    </message>
    <message>
        <source>All on, %1</source>
        <translation>全亮，%1</translation>
    </message>
    <message>
        <source>The same goal, %1</source>
        <translation>目标不变，%1</translation>
    </message>
    <message>
        <source>Which rules is this board for?</source>
        <translation>这个棋盘用哪种规则？</translation>
    </message>
    <message>
        <source>It brings no rules and no goal of its own. The first choice has those on screen.</source>
        <translation>它没有自带规则和目标。第一个选项沿用当前的规则和目标。</translation>
    </message>
    <message>
        <source>How is this board to be read?</source>
        <translation>这个棋盘该怎么读？</translation>
    </message>
    <message>
        <source>The text could not be read as a board.</source>
        <translation>无法把这段文本读作棋盘。</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>It does not fit the rules on screen (%1). Undo brings those back.</source>
        <translation>它不适合屏幕上的规则（%1）。撤销可以恢复这些规则。</translation>
    </message>
    <message>
        <source>It does not fit the holes on screen. The first choice keeps them, and drops any light that falls on one.</source>
        <translation>它与屏幕上的空洞不符。第一个选项保留空洞，并去掉落在空洞上的灯。</translation>
    </message>
    <message>
        <source>A choice that is missing here has a fault, and cannot be read.</source>
        <translation>这里缺少的选项有错误，无法读取。</translation>
    </message>
    <message>
        <source>Only the first %L1 are offered.</source>
        <translation>只列出前 %L1 个。</translation>
    </message>
    <message>
        <source>Your other game of this puzzle waits in Game → Unfinished Games.</source>
        <translation>这道谜题的另一局保存在“游戏 → 未完成的游戏”中。</translation>
    </message>
    <message>
        <source>All the same, %1</source>
        <translation>全部相同，%1</translation>
    </message>
    <message>
        <source>The picture could not be read.</source>
        <translation>无法读取图片。</translation>
    </message>
    <message>
        <source>Reading the picture…</source>
        <translation>正在读取图片…</translation>
    </message>
    <message>
        <source>Make a pack of them…</source>
        <translation>用它们制作关卡包…</translation>
    </message>
    <message>
        <source>That is a link, and not the picture itself.</source>
        <translation>这是一个链接，而不是图片本身。</translation>
    </message>
    <message>
        <source>In your browser, right-click the picture and choose “Copy image”. Then paste again.</source>
        <translation>请在浏览器中右键单击图片并选择“复制图片”，然后再粘贴一次。</translation>
    </message>
    <message>
        <source>Edit the text…</source>
        <translation>编辑文本…</translation>
    </message>
    <message>
        <source>Some of the text was not understood.</source>
        <translation>有一部分文本无法理解。</translation>
    </message>
</context>
<context>
    <name>lightsout::ImpossibleLesson</name>
    <message>
        <source>It has a diamond on the board, at %1.</source>
        <translation>它在棋盘上带有菱形标记，位于%1。</translation>
    </message>
    <message>
        <source>Each has a diamond on the board.</source>
        <translation>它们在棋盘上都带有菱形标记。</translation>
    </message>
    <message>
        <source>Repair the board</source>
        <translation>修复棋盘</translation>
    </message>
    <message>
        <source>The smallest repair</source>
        <translation>最小的修复</translation>
    </message>
    <message numerus="yes">
        <source>Look at the %Ln framed light(s).</source>
        <translation>
            <numerusform>请看带框的 %Ln 盏灯。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add up their numbers, taking one marked ×2 twice, and so on. Every press changes that sum by a multiple of %L1.

Now the sum is %L2, and at the goal it is %L3. Those do not differ by a multiple of %L1, so no presses lead from one to the other.</source>
        <translation>把它们的数字加起来，标有 ×2 的算两次，依此类推。每按一次，这个和的变化都是 %L1 的倍数。

现在的和是 %L2，目标的和是 %L3。两者之差不是 %L1 的倍数，所以无论怎么按都到不了目标。</translation>
    </message>
    <message>
        <source>Every press changes an even number of them.</source>
        <translation>每按一次，都会改变其中偶数盏。</translation>
    </message>
    <message numerus="yes">
        <source>Right now %Ln of them are on, which is an odd number.</source>
        <translation>
            <numerusform>现在其中有 %Ln 盏亮着，是奇数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Right now %Ln of them differ from the goal, which is an odd number.</source>
        <translation>
            <numerusform>现在其中有 %Ln 盏与目标不同，是奇数。</numerusform>
        </translation>
    </message>
    <message>
        <source>An odd number stays odd when it changes by an even one, so it can never reach 0. That is why no presses solve this board.</source>
        <translation>奇数加减偶数后还是奇数，永远不会变成 0。所以无论怎么按都解不开这个棋盘。</translation>
    </message>
    <message>
        <source>This board can be solved, and so can every other of its size and rules. On some sizes, such as 5 × 5, most boards are impossible.</source>
        <translation>这个棋盘有解，同样大小和规则的其他棋盘也都有解。而在某些大小下，比如 5 × 5，大多数棋盘是无解的。</translation>
    </message>
    <message>
        <source>Repaired. Undo takes that back.</source>
        <translation>已修复。撤销可以还原。</translation>
    </message>
    <message>
        <source>This board can be solved. Of all boards with its size and rules, only one in %1 can.</source>
        <translation>这个棋盘有解。在同样大小和规则的棋盘中，每 %1 个里只有一个有解。</translation>
    </message>
    <message>
        <source>The reason is that there are groups of lights of which every press changes an even number. A board with an odd number of wrong lights in such a group is impossible.</source>
        <translation>原因是存在这样一些灯组：每按一次都会改变组里偶数盏灯。如果某个组里不对的灯有奇数盏，棋盘就无解。</translation>
    </message>
    <message>
        <source>The reason is that there are sums of lights that no press can change. A board whose sum is not that of the goal is impossible.</source>
        <translation>原因是某些灯的和无论怎么按都不会变。如果棋盘的和与目标的不同，它就无解。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Add up their numbers, counting the first state as 0 and taking one marked ×2 twice, and so on. Every press changes that sum by a multiple of %L1.

With all the lights the same, the sum is a multiple of %L1. Now it is %L2, so no presses make them all the same.</source>
        <translation>把它们的数加起来，第一种状态算 0，标有 ×2 的算两次，依此类推。每次按键都使这个和改变 %L1 的倍数。

所有灯相同时，这个和是 %L1 的倍数。现在它是 %L2，所以无论怎么按都不能全部相同。</translation>
    </message>
    <message>
        <source>Point at any button to check. The one at %1 changes %2 of them.</source>
        <translation>指向任一按钮来验证。%1 处的按钮改变其中 %2 盏。</translation>
    </message>
    <message>
        <source>Point at any button to check. The one at %1 adds %2 to the sum.</source>
        <translation>指向任一按钮来验证。%1 处的按钮使和增加 %2。</translation>
    </message>
    <message>
        <source>Under these rules a board can be impossible in two ways. No presses may add up to the goal; or some do, but no order of them keeps to the rule. The second has no short proof to look at: the solver rules the orders out by a parity, or by trying them all.</source>
        <translation>在这些规则下，棋盘无解有两种情形：没有任何按键组合能得到目标；或者有，但没有一种顺序符合规则。第二种没有简短的证明可看：求解器用奇偶性排除，或把所有顺序都试一遍。</translation>
    </message>
    <message>
        <source>This board can be solved.</source>
        <translation>这个棋盘有解。</translation>
    </message>
    <message>
        <source>This board can be solved. A board is impossible if there is a sum of its lights that no press changes, and that differs from the sum of every board that is all the same.</source>
        <translation>这个棋盘有解。如果存在某个灯的和，任何按键都不改变它，而它又不同于每个全部相同的棋盘的和，那么棋盘就无解。</translation>
    </message>
</context>
<context>
    <name>lightsout::KeptPictureView</name>
    <message>
        <source>Your screenshot</source>
        <translation>你的截图</translation>
    </message>
</context>
<context>
    <name>lightsout::LearnPlace</name>
    <message>
        <source>&amp;Why Is It Impossible?</source>
        <translation>为什么无解？(&amp;W)</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Lea&amp;rn</source>
        <translation>学习(&amp;R)</translation>
    </message>
    <message>
        <source>The mathematics</source>
        <translation>数学原理</translation>
    </message>
    <message>
        <source>✓ Done. %1</source>
        <translation>✓ 已完成。%1</translation>
    </message>
    <message>
        <source>Pick a lesson. Each has a small board of its own, and ends with a task.</source>
        <translation>选一课。每课都有自己的小棋盘，并以一道练习结束。</translation>
    </message>
    <message>
        <source>%L1 of %L2 lessons done</source>
        <translation>已完成 %L1/%L2 课</translation>
    </message>
</context>
<context>
    <name>lightsout::LessonList</name>
    <message>
        <source>1. Light chasing</source>
        <translation>1. 追灯法</translation>
    </message>
    <message>
        <source>A method that always works, by hand.</source>
        <translation>一种总是有效的手工方法。</translation>
    </message>
    <message>
        <source>Clear the board row by row. The tutor shows each press.</source>
        <translation>逐行清空棋盘。导师会指出每一次按键。</translation>
    </message>
    <message>
        <source>2. Boards as matrices</source>
        <translation>2. 把棋盘看作矩阵</translation>
    </message>
    <message>
        <source>A press is an addition, so order does not matter.</source>
        <translation>按键就是加法，所以顺序无关紧要。</translation>
    </message>
    <message>
        <source>Point at a button on the board to see its press as a sum.</source>
        <translation>指向棋盘上的按钮，查看它对应的加法。</translation>
    </message>
    <message>
        <source>3. Solving by elimination</source>
        <translation>3. 用消元法求解</translation>
    </message>
    <message>
        <source>One equation for each light, solved a column at a time.</source>
        <translation>每盏灯一个方程，逐列求解。</translation>
    </message>
    <message>
        <source>Each line is the equation of one light: what each button adds to it, and after = the change that it needs.</source>
        <translation>每一行是一盏灯的方程：各按钮对它的贡献，等号后是它需要的变化。</translation>
    </message>
    <message>
        <source>4. Quiet patterns</source>
        <translation>4. 静默图案</translation>
    </message>
    <message>
        <source>Presses that change nothing give more solutions.</source>
        <translation>不改变任何灯的按法带来更多的解。</translation>
    </message>
    <message>
        <source>Play a quiet pattern, and watch the board come back.</source>
        <translation>演示一个静默图案，看棋盘如何复原。</translation>
    </message>
    <message>
        <source>5. Why a board is impossible</source>
        <translation>5. 棋盘为什么无解</translation>
    </message>
    <message>
        <source>A proof that you can check, and the smallest repair.</source>
        <translation>可以自己验证的证明，以及最小的修复。</translation>
    </message>
    <message>
        <source>See what no press can change.</source>
        <translation>看看什么是任何按键都改变不了的。</translation>
    </message>
</context>
<context>
    <name>lightsout::LessonPage</name>
    <message>
        <source>‹ All lessons</source>
        <translation>‹ 全部课程</translation>
    </message>
    <message>
        <source>Previous lesson</source>
        <translation>上一课</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Demonstration: press %L1 of %L2. Your game is not changed.</source>
        <translation>演示：第 %L1 次，共 %L2 次。你的游戏不受影响。</translation>
    </message>
    <message>
        <source>The lesson&apos;s board</source>
        <translation>本课的棋盘</translation>
    </message>
    <message>
        <source>Your turn: try the task</source>
        <translation>轮到你了：做练习</translation>
    </message>
    <message>
        <source>A press here is a move in your game.</source>
        <translation>在这里按键就是在你的游戏里走一步。</translation>
    </message>
    <message>
        <source>This lesson does not apply to your puzzle, so it has a board of its own.</source>
        <translation>这一课不适用于你的谜题，所以用它自己的棋盘。</translation>
    </message>
</context>
<context>
    <name>lightsout::Levels</name>
    <message>
        <source>First Light</source>
        <translation>初光</translation>
    </message>
    <message>
        <source>Learn what one press does.</source>
        <translation>了解按一次会发生什么。</translation>
    </message>
    <message>
        <source>Turn every light off. Press the middle one: it switches its neighbours too.</source>
        <translation>熄灭所有的灯。按中间那盏：相邻的灯也会一起切换。</translation>
    </message>
    <message>
        <source>At an edge, a press has only three neighbours to switch.</source>
        <translation>在边上按，只有三盏相邻的灯会切换。</translation>
    </message>
    <message>
        <source>Par is the fewest presses. Match it with no undo for three stars.</source>
        <translation>标准步数就是最少的次数。不撤销而达到它，就能得三颗星。</translation>
    </message>
    <message>
        <source>A light that two presses reach is switched twice, and looks untouched.</source>
        <translation>被两次按键影响的灯会切换两次，看上去就像没动过。</translation>
    </message>
    <message>
        <source>Sometimes the button to press is a dark one.</source>
        <translation>有时该按的是一盏暗着的灯。</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Where two presses meet, they cancel.</source>
        <translation>两次按键相遇的地方会互相抵消。</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Try the same presses on both sides.</source>
        <translation>试试在两边按同样的位置。</translation>
    </message>
    <message>
        <source>Pinwheels</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>These look the same upside down.</source>
        <translation>这些图案倒过来看也一样。</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Plan with pencil marks: right-click.</source>
        <translation>右键点击，用铅笔标记来规划。</translation>
    </message>
    <message>
        <source>Deep Night</source>
        <translation>深夜</translation>
    </message>
    <message>
        <source>Up to the hardest that 5 × 5 can be.</source>
        <translation>直到 5 × 5 的最高难度。</translation>
    </message>
    <message>
        <source>Small Rooms</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Little boards are nearly all edge.</source>
        <translation>小棋盘几乎全是边。</translation>
    </message>
    <message>
        <source>Wide Halls</source>
        <translation>大厅</translation>
    </message>
    <message>
        <source>More room, and more to keep track of.</source>
        <translation>空间更大，要留意的也更多。</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>画廊</translation>
    </message>
    <message>
        <source>The goal is a picture, not the dark.</source>
        <translation>目标是一幅图，而不是全暗。</translation>
    </message>
    <message>
        <source>Masterworks</source>
        <translation>杰作</translation>
    </message>
    <message>
        <source>Every press has to count.</source>
        <translation>每一步都不能浪费。</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Wraparound</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Every edge joins the opposite one.</source>
        <translation>每条边都与对边相连。</translation>
    </message>
    <message>
        <source>A press at an edge reaches round to the opposite edge.</source>
        <translation>在边上按，会绕过去影响对边。</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>岛屿</translation>
    </message>
    <message>
        <source>A hole is neither light nor button.</source>
        <translation>空洞既不是灯，也不是按钮。</translation>
    </message>
    <message>
        <source>A press beside a hole has one light fewer to switch.</source>
        <translation>在空洞旁边按，会少切换一盏灯。</translation>
    </message>
    <message>
        <source>The Third State</source>
        <translation>第三种状态</translation>
    </message>
    <message>
        <source>Lights count up, and then go dark.</source>
        <translation>灯的数字逐级增加，然后熄灭。</translation>
    </message>
    <message>
        <source>A press adds 1 to each light, and after 2 comes dark.</source>
        <translation>每按一次，每盏灯加 1，到 2 之后就熄灭。</translation>
    </message>
    <message>
        <source>A button may be pressed twice. Only its third press is a repeat.</source>
        <translation>一个按钮可以按两次，第三次才算重复。</translation>
    </message>
    <message>
        <source>These lights have four states: after 3 comes dark.</source>
        <translation>这些灯有四种状态：到 3 之后就熄灭。</translation>
    </message>
    <message>
        <source>New Moves</source>
        <translation>新走法</translation>
    </message>
    <message>
        <source>Other patterns than the plus.</source>
        <translation>十字形以外的图案。</translation>
    </message>
    <message>
        <source>A press switches itself and its diagonal neighbours.</source>
        <translation>按一次会切换它自己和斜对角的灯。</translation>
    </message>
    <message>
        <source>A press switches the whole 3 × 3 square around it.</source>
        <translation>按一次会切换周围整个 3 × 3 的方块。</translation>
    </message>
    <message>
        <source>A press switches its whole row and column.</source>
        <translation>按一次会切换所在的整行和整列。</translation>
    </message>
    <message>
        <source>A press switches itself and every light a knight&apos;s move away.</source>
        <translation>按一次会切换它自己和所有相隔一个马步的灯。</translation>
    </message>
    <message>
        <source>Tangles</source>
        <translation>纠缠</translation>
    </message>
    <message>
        <source>Odd wirings, and rules combined.</source>
        <translation>古怪的连线，混合的规则。</translation>
    </message>
    <message>
        <source>Light the dotted cells. The map on each button shows what it switches.</source>
        <translation>点亮带圆点的格子。每个按钮上的小图显示它会切换哪些灯。</translation>
    </message>
    <message>
        <source>This pattern is lopsided. Point at a button to see it.</source>
        <translation>这个图案不对称。指向一个按钮就能看到。</translation>
    </message>
    <message>
        <source>Every light has two neighbours, and there is no edge to start from.</source>
        <translation>每盏灯都有两个邻居，没有可以下手的边缘。</translation>
    </message>
    <message>
        <source>On a ring, a press switches the light and the two beside it.</source>
        <translation>在环上，按一次会切换这盏灯和它两旁的灯。</translation>
    </message>
    <message>
        <source>The order of your presses never matters.</source>
        <translation>按的顺序无关紧要。</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Six neighbours for every light.</source>
        <translation>每盏灯有六个邻居。</translation>
    </message>
    <message>
        <source>One Flower</source>
        <translation>一朵花</translation>
    </message>
    <message>
        <source>On a hexagon, a press switches the light and all six around it.</source>
        <translation>在六边形上，按一下会切换这盏灯和周围的六盏。</translation>
    </message>
    <message>
        <source>Two Corners</source>
        <translation>两个角</translation>
    </message>
    <message>
        <source>The Eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>Where two flowers share a light, it stays dark.</source>
        <translation>两朵花共用的灯保持熄灭。</translation>
    </message>
    <message>
        <source>Three Leaves</source>
        <translation>三片叶子</translation>
    </message>
    <message>
        <source>Clover</source>
        <translation>苜蓿</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Trefoil</source>
        <translation>三叶纹</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Levers</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Follow the wires from each lever to its lamps.</source>
        <translation>顺着导线，从每根拉杆找到它的灯。</translation>
    </message>
    <message>
        <source>One Pull</source>
        <translation>拉一下</translation>
    </message>
    <message>
        <source>A lever switches the lamps that it is wired to. Point at one to see them.</source>
        <translation>拉杆会切换与它相连的灯。指向拉杆即可看到。</translation>
    </message>
    <message>
        <source>Staircase</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Begin with a lamp that only one lever reaches.</source>
        <translation>从只连着一根拉杆的灯开始。</translation>
    </message>
    <message>
        <source>Bucket Chain</source>
        <translation>接力</translation>
    </message>
    <message>
        <source>Pass a light along until it meets the other.</source>
        <translation>把一盏灯传下去，直到遇上另一盏。</translation>
    </message>
    <message>
        <source>Short Cut</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>There is a long way and a short one.</source>
        <translation>有一条远路，也有一条近路。</translation>
    </message>
    <message>
        <source>All But One</source>
        <translation>只差一盏</translation>
    </message>
    <message>
        <source>Each lever leaves one lamp alone.</source>
        <translation>每根拉杆都会漏掉一盏灯。</translation>
    </message>
    <message>
        <source>Six Torches</source>
        <translation>六支火把</translation>
    </message>
    <message>
        <source>This time, light every lamp.</source>
        <translation>这一次，要点亮所有的灯。</translation>
    </message>
    <message>
        <source>Halves and Quarters</source>
        <translation>一半又一半</translation>
    </message>
    <message>
        <source>Signal Box</source>
        <translation>信号楼</translation>
    </message>
    <message>
        <source>Every lamp has two levers or more. Try one, and see what follows.</source>
        <translation>每盏灯至少连着两根拉杆。先试一根，看看会怎样。</translation>
    </message>
    <message>
        <source>Dials</source>
        <translation>转盘</translation>
    </message>
    <message>
        <source>Every press is a turn to the right.</source>
        <translation>每按一下都向右转。</translation>
    </message>
    <message>
        <source>Quarter Turn</source>
        <translation>四分之一圈</translation>
    </message>
    <message>
        <source>A press turns a dial and its neighbours clockwise. Make them all point up.</source>
        <translation>按一下会让转盘和它的邻居顺时针转动。让它们都朝上。</translation>
    </message>
    <message>
        <source>About Face</source>
        <translation>向后转</translation>
    </message>
    <message>
        <source>A dial may need several presses. Only a full turn is a repeat.</source>
        <translation>一个转盘可能要按好几次。转满一圈才算重复。</translation>
    </message>
    <message>
        <source>Fan</source>
        <translation>扇子</translation>
    </message>
    <message>
        <source>Set the first dial with the second, the second with the third, and so on.</source>
        <translation>用第二个调好第一个，用第三个调好第二个，依此类推。</translation>
    </message>
    <message>
        <source>Gears</source>
        <translation>齿轮</translation>
    </message>
    <message>
        <source>These mesh: a dial turns its neighbours the other way.</source>
        <translation>它们互相咬合：转盘会让邻居反向转动。</translation>
    </message>
    <message>
        <source>Statues</source>
        <translation>雕像</translation>
    </message>
    <message>
        <source>Any direction will do, as long as they all agree.</source>
        <translation>朝哪个方向都行，只要全都一致。</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Round Table</source>
        <translation>圆桌</translation>
    </message>
    <message>
        <source>These have three directions.</source>
        <translation>这些转盘有三个方向。</translation>
    </message>
    <message>
        <source>Weather Vanes</source>
        <translation>风向标</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Neighbours are whatever a line joins.</source>
        <translation>有线相连的就是邻居。</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>A press switches a node and all that it is joined to.</source>
        <translation>按一下会切换一个节点以及与它相连的所有节点。</translation>
    </message>
    <message>
        <source>Dumbbell</source>
        <translation>哑铃</translation>
    </message>
    <message>
        <source>Look for presses that cover every node just once.</source>
        <translation>找出恰好覆盖每个节点一次的按法。</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Only two buttons reach the end of a leg.</source>
        <translation>只有两个按钮能影响腿的末端。</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>车轮</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Family Tree</source>
        <translation>家谱</translation>
    </message>
    <message>
        <source>Petersen</source>
        <translation>彼得森图</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>A locked light changes, but cannot be pressed.</source>
        <translation>锁住的灯会变化，但不能按。</translation>
    </message>
    <message>
        <source>Out of Reach</source>
        <translation>够不着</translation>
    </message>
    <message>
        <source>Moat</source>
        <translation>护城河</translation>
    </message>
    <message>
        <source>False Friend</source>
        <translation>假朋友</translation>
    </message>
    <message>
        <source>The obvious button is locked. Find another way.</source>
        <translation>最明显的按钮被锁住了。另找出路吧。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>主堡</translation>
    </message>
    <message>
        <source>Chequers</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>笼子</translation>
    </message>
    <message>
        <source>Locked Flower</source>
        <translation>锁住的花</translation>
    </message>
    <message>
        <source>The Long Way</source>
        <translation>绕远路</translation>
    </message>
    <message>
        <source>One press would do, if only it were allowed.</source>
        <translation>按一下就够了，可惜不让按。</translation>
    </message>
    <message>
        <source>Lit Only</source>
        <translation>只按亮灯</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed, so the order matters.</source>
        <translation>只能按亮着的灯，所以顺序很重要。</translation>
    </message>
    <message>
        <source>Still Burning</source>
        <translation>还亮着</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed.</source>
        <translation>只能按亮着的灯。</translation>
    </message>
    <message>
        <source>First Things First</source>
        <translation>先后有序</translation>
    </message>
    <message>
        <source>One press can light the buttons that you need next.</source>
        <translation>按一下可以点亮你接下来需要的按钮。</translation>
    </message>
    <message>
        <source>Four Corners</source>
        <translation>四个角</translation>
    </message>
    <message>
        <source>Last Ember</source>
        <translation>最后的余烬</translation>
    </message>
    <message>
        <source>To put it out, you must first let it spread.</source>
        <translation>要熄灭它，得先让它蔓延。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗户</translation>
    </message>
    <message>
        <source>Fuse</source>
        <translation>导火索</translation>
    </message>
    <message>
        <source>Carry one light across to the other.</source>
        <translation>把一盏灯送到另一盏那里。</translation>
    </message>
    <message>
        <source>Wildfire</source>
        <translation>野火</translation>
    </message>
    <message>
        <source>Saltire</source>
        <translation>斜十字</translation>
    </message>
    <message>
        <source>The Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>Six faces, unfolded. Sides with the same letter join.</source>
        <translation>展开的六个面。字母相同的边相接。</translation>
    </message>
    <message>
        <source>Front Face</source>
        <translation>正面</translation>
    </message>
    <message>
        <source>This is a cube, unfolded. A press switches a light and its four neighbours.</source>
        <translation>这是展开的立方体。按一下会切换一盏灯和它的四个邻居。</translation>
    </message>
    <message>
        <source>Over the Edge</source>
        <translation>越过棱边</translation>
    </message>
    <message>
        <source>Sides with the same letter join, so a press reaches across. Point at a light to see it.</source>
        <translation>字母相同的边相接，所以按动会跨过去。指向一盏灯即可看到。</translation>
    </message>
    <message>
        <source>Round the Back</source>
        <translation>绕到背面</translation>
    </message>
    <message>
        <source>Corner</source>
        <translation>顶角</translation>
    </message>
    <message>
        <source>Three faces meet at every corner.</source>
        <translation>每个顶角都有三个面相交。</translation>
    </message>
    <message>
        <source>Poles</source>
        <translation>两极</translation>
    </message>
    <message>
        <source>Equator</source>
        <translation>赤道</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>A lit light in the wall has only one button beside it.</source>
        <translation>墙上亮着的灯旁边只有一个按钮。</translation>
    </message>
    <message>
        <source>Sliding Locks</source>
        <translation>滑动锁</translation>
    </message>
    <message>
        <source>Plates go both ways, and none may pass an end.</source>
        <translation>滑板可以双向移动，但都不能越过尽头。</translation>
    </message>
    <message>
        <source>One Push</source>
        <translation>推一下</translation>
    </message>
    <message>
        <source>Click an arrow to push its plate. Bring every plate into the band.</source>
        <translation>点击箭头来推动滑板。把每块滑板都推进色带。</translation>
    </message>
    <message>
        <source>Tied Together</source>
        <translation>连在一起</translation>
    </message>
    <message>
        <source>A drags B along, but B moves alone. So settle A, and then mend B.</source>
        <translation>A 会带动 B，而 B 只动自己。所以先放好 A，再调整 B。</translation>
    </message>
    <message>
        <source>Tug of War</source>
        <translation>拔河</translation>
    </message>
    <message>
        <source>Point at an arrow to see what moves. Some plates go the other way.</source>
        <translation>指向箭头看看哪些会动。有些滑板会反向移动。</translation>
    </message>
    <message>
        <source>Make Room</source>
        <translation>腾出地方</translation>
    </message>
    <message>
        <source>No plate may pass an end. Move B out of the way before A drags it.</source>
        <translation>滑板不能越过尽头。在 A 带动 B 之前，先把 B 挪开。</translation>
    </message>
    <message>
        <source>The Wrong Way</source>
        <translation>反其道而行</translation>
    </message>
    <message>
        <source>B is left of the band, and yet it has to be pushed to the left. Count what the others do to it.</source>
        <translation>B 在色带左边，却还得往左推。数一数别的滑板会把它带动多少。</translation>
    </message>
    <message>
        <source>The Chain</source>
        <translation>链条</translation>
    </message>
    <message>
        <source>Start with the plate that nothing else moves, and work down the chain.</source>
        <translation>从不会被别的带动的滑板开始，顺着链条往下做。</translation>
    </message>
    <message>
        <source>No Loose End</source>
        <translation>环环相扣</translation>
    </message>
    <message>
        <source>Every plate is moved by another. Guess the pushes of one, and the rest follow.</source>
        <translation>每块滑板都会被另一块带动。猜出其中一块要推几次，其余的就能推出来。</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>交替前进</translation>
    </message>
    <message>
        <source>A and B have no room to go all the way. Let them take turns.</source>
        <translation>A 和 B 都没有空间一次走完。让它们轮流走。</translation>
    </message>
    <message>
        <source>Strongbox</source>
        <translation>保险箱</translation>
    </message>
    <message>
        <source>Work out how often each plate is pushed, and only then look for an order.</source>
        <translation>先算出每块滑板要推几次，再去找顺序。</translation>
    </message>
    <message>
        <source>The Vault</source>
        <translation>金库</translation>
    </message>
    <message>
        <source>A plate may need more pushes than its track has room for. Let another bring it back.</source>
        <translation>一块板需要推的次数可能超过轨道的余量。让另一块把它带回来。</translation>
    </message>
    <message>
        <source>Forced Moves</source>
        <translation>必然之步</translation>
    </message>
    <message>
        <source>Find the light that only one button can still change.</source>
        <translation>找出只剩一个按钮能改变的灯。</translation>
    </message>
    <message>
        <source>Locked Roof</source>
        <translation>锁住的屋顶</translation>
    </message>
    <message>
        <source>A locked light cannot be pressed. Only the button below it can put it out.</source>
        <translation>锁定的灯不能按。只有它下方的按钮能熄灭它。</translation>
    </message>
    <message>
        <source>Cloudburst</source>
        <translation>暴雨</translation>
    </message>
    <message>
        <source>Side Door</source>
        <translation>侧门</translation>
    </message>
    <message>
        <source>Leave It Be</source>
        <translation>别动它</translation>
    </message>
    <message>
        <source>A dark light with one button left forbids that button. Right-click it twice to cross it out.</source>
        <translation>暗灯只剩一个按钮时，那个按钮就不能按。右键点两次把它划掉。</translation>
    </message>
    <message>
        <source>Cornered</source>
        <translation>墙角</translation>
    </message>
    <message>
        <source>A corner has only three buttons, so it runs out of them first. Hold B to see which reach a light.</source>
        <translation>角上的灯只有三个按钮，所以最先用完。按住 B 可看哪些按钮能影响一盏灯。</translation>
    </message>
    <message>
        <source>Two Fronts</source>
        <translation>两路并进</translation>
    </message>
    <message>
        <source>When one side stalls, go on from the other. They meet in the middle.</source>
        <translation>一边卡住了，就从另一边继续。它们会在中间会合。</translation>
    </message>
    <message>
        <source>Beehive</source>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>The same reasoning works on any shape. Here, a corner has four buttons.</source>
        <translation>同样的推理适用于任何形状。这里，角上的灯有四个按钮。</translation>
    </message>
    <message>
        <source>Loose Thread</source>
        <translation>线头</translation>
    </message>
    <message>
        <source>Just one light has a last button, and it is in no corner. Find it, and pull.</source>
        <translation>只有一盏灯剩下最后的按钮，而且不在角上。找到它，然后顺藤摸瓜。</translation>
    </message>
    <message>
        <source>The Chase</source>
        <translation>追灯</translation>
    </message>
    <message>
        <source>Drive the lights down, and read the last row.</source>
        <translation>把灯往下赶，再看最后一行。</translation>
    </message>
    <message>
        <source>Open Sky</source>
        <translation>露天</translation>
    </message>
    <message>
        <source>Play as if the top row were locked: press below each lit light, row by row. That is a chase.</source>
        <translation>就当第一行被锁住了：逐行按每盏亮灯的下方。这就是追灯。</translation>
    </message>
    <message>
        <source>One Key</source>
        <translation>一把钥匙</translation>
    </message>
    <message>
        <source>Another Key</source>
        <translation>另一把钥匙</translation>
    </message>
    <message>
        <source>Each top button leaves a last row of its own. Your table keeps those that you have met.</source>
        <translation>第一行的每个按钮都会留下各自的最后一行。你的表会记下遇到过的。</translation>
    </message>
    <message>
        <source>Which Key?</source>
        <translation>哪把钥匙？</translation>
    </message>
    <message>
        <source>Both Keys</source>
        <translation>两把钥匙</translation>
    </message>
    <message>
        <source>Looking Glass</source>
        <translation>镜中</translation>
    </message>
    <message>
        <source>A mirrored last row needs the mirrored key.</source>
        <translation>镜像的最后一行需要镜像的钥匙。</translation>
    </message>
    <message>
        <source>The Middle Key</source>
        <translation>中间的钥匙</translation>
    </message>
    <message>
        <source>To learn what a key does, press it on a chased board, chase again, and see what has changed.</source>
        <translation>想知道一把钥匙的作用，就在追完灯后按它，再追一次，看看有什么变化。</translation>
    </message>
    <message>
        <source>No Locks</source>
        <translation>没有锁</translation>
    </message>
    <message>
        <source>Three keys, alone or together, clear every last row that a solvable 5 × 5 leaves. There are seven.</source>
        <translation>三把钥匙单用或合用，能清掉有解的 5 × 5 留下的任何最后一行。一共有七种。</translation>
    </message>
    <message>
        <source>Small Print</source>
        <translation>小字</translation>
    </message>
    <message>
        <source>Every size has a table of its own. Start this one from nothing.</source>
        <translation>每种大小都有自己的表。这一张从零开始。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Two lights can say what neither does alone.</source>
        <translation>两盏灯能说出一盏灯说不出的事。</translation>
    </message>
    <message>
        <source>Odd One Out</source>
        <translation>与众不同</translation>
    </message>
    <message>
        <source>The first two lights share all their buttons but one. If they differ, that one must be pressed.</source>
        <translation>前两盏灯只差一个按钮不共用。如果它们不同，那个按钮就必须按。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双胞胎</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>邻居</translation>
    </message>
    <message>
        <source>No light has a last button yet. Look for a pair along an edge, beside a lock.</source>
        <translation>还没有灯只剩最后的按钮。在边上、锁的旁边找一对灯。</translation>
    </message>
    <message>
        <source>Across the Corner</source>
        <translation>隔角相望</translation>
    </message>
    <message>
        <source>A pair need not be side by side. Lights that touch at a corner share two buttons.</source>
        <translation>一对灯不必并排。斜角相邻的灯共用两个按钮。</translation>
    </message>
    <message>
        <source>Second Breath</source>
        <translation>再接再厉</translation>
    </message>
    <message>
        <source>Go by last buttons until they run out. One pair then gets them going again.</source>
        <translation>先靠最后的按钮推，直到推不动。一对灯会让你继续下去。</translation>
    </message>
    <message>
        <source>Stepping Stones</source>
        <translation>踏脚石</translation>
    </message>
    <message>
        <source>Sometimes a pair leads only to the next pair.</source>
        <translation>有时一对灯只能引出下一对。</translation>
    </message>
    <message>
        <source>Close Quarters</source>
        <translation>紧挨着</translation>
    </message>
    <message>
        <source>On a hexagon, neighbours share four buttons, so pairs need few locks.</source>
        <translation>六边形上相邻的灯共用四个按钮，所以成对只需很少的锁。</translation>
    </message>
    <message>
        <source>The Long Haul</source>
        <translation>长途</translation>
    </message>
    <message>
        <source>On a large board, cross out as you go. Your marks are your memory.</source>
        <translation>在大棋盘上边推边划。标记就是你的记忆。</translation>
    </message>
    <message>
        <source>Quiet Patterns</source>
        <translation>静默图案</translation>
    </message>
    <message>
        <source>Presses that change nothing are the way to par.</source>
        <translation>不改变任何灯的按法是达到标准步数的途径。</translation>
    </message>
    <message>
        <source>Nothing Happens</source>
        <translation>毫无动静</translation>
    </message>
    <message>
        <source>Three Columns</source>
        <translation>三列</translation>
    </message>
    <message>
        <source>On 5 × 5, columns 1, 3 and 5 without the middle row are quiet. Chase in pencil, and then flip those twelve marks.</source>
        <translation>在 5 × 5 上，第 1、3、5 列去掉中间一行是静默的。用铅笔追灯，再翻转这十二个标记。</translation>
    </message>
    <message>
        <source>Three Rows</source>
        <translation>三行</translation>
    </message>
    <message>
        <source>Turned on its side, a quiet pattern is still quiet. It saves presses where you have marked more than half of it.</source>
        <translation>静默图案转过来仍是静默的。你标记了它的一半以上时，它就能省步数。</translation>
    </message>
    <message>
        <source>Both at Once</source>
        <translation>双管齐下</translation>
    </message>
    <message>
        <source>Neither of the two shortens this chase. Both together do.</source>
        <translation>两个图案单用都不能缩短这次追灯，合用才行。</translation>
    </message>
    <message>
        <source>Best of Four</source>
        <translation>四选一</translation>
    </message>
    <message>
        <source>A 5 × 5 that can be solved has four solutions. Find one, count all four, and press only the shortest.</source>
        <translation>有解的 5 × 5 有四个解。找出一个，数一数全部四个，只按最短的。</translation>
    </message>
    <message>
        <source>From here on, repeats are limited: pressing a button again only cancels its first press. Try things out in pencil (V).</source>
        <translation>从这里开始限制重复：再按一次只会抵消第一次。可以用铅笔（V）试验。</translation>
    </message>
    <message>
        <source>Once a row is dark, the next one is your roof. A forced press is right even if it lights more than it puts out.</source>
        <translation>一行全灭后，下一行就是你的屋顶。必然的一按即使点亮的比熄灭的多，也是对的。</translation>
    </message>
    <message>
        <source>Start from the locks, and work away from them. A folded corner shows that a button has had its press.</source>
        <translation>从锁开始，向外推进。折角表示这个按钮已经按过。</translation>
    </message>
    <message>
        <source>This chase leaves lights in the last row. The free top button is the key: press it, and chase again.</source>
        <translation>这次追灯会在最后一行留下灯。第一行没锁的按钮就是钥匙：按它，再追一次。</translation>
    </message>
    <message>
        <source>Chase in pencil (V), and look the last row up in your table. Marks that cancel cost nothing: that is the way to par.</source>
        <translation>用铅笔（V）追灯，再到表里查最后一行。互相抵消的标记不算步数：这样才能达到标准步数。</translation>
    </message>
    <message>
        <source>This last row is the two that you know, laid over each other. A light that is in both goes dark.</source>
        <translation>这个最后一行是你知道的那两行叠在一起。两行里都亮的灯会熄灭。</translation>
    </message>
    <message>
        <source>The first two lights agree, so their extra button would part them. Cross it out, and go on from there.</source>
        <translation>前两盏灯相同，所以多出的按钮会让它们不同。把它划掉，再继续。</translation>
    </message>
    <message>
        <source>Chase in pencil. Then mark the two middle top buttons and chase again: solved as well! What you added is a quiet pattern.</source>
        <translation>用铅笔追灯。再标记第一行中间的两个按钮，重新追一次：同样解开了！你加上的就是一个静默图案。</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPage</name>
    <message numerus="yes">
        <source>%L1 of %Ln star(s)</source>
        <translation>
            <numerusform>%L1 / %Ln 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>par %L1 · begun</source>
        <translation>标准%L1步·进行中</translation>
    </message>
    <message>
        <source>par %L1 · best %L2</source>
        <translation>标准%L1·最佳%L2</translation>
    </message>
    <message>
        <source>par %L1 · %2</source>
        <translation>标准%L1步·%2</translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>标准 %L1 步</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>‹ All chapters</source>
        <translation>‹ 全部章节</translation>
    </message>
    <message>
        <source>%1 %2.</source>
        <translation>%1%2。</translation>
    </message>
    <message>
        <source>Pick a chapter. You have %1.</source>
        <translation>选择一章。你已获得 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>fewest: %1</source>
        <translation>最少：%1</translation>
    </message>
    <message>
        <source>fastest: %1</source>
        <translation>最快：%1</translation>
    </message>
    <message>
        <source>Make a pack…</source>
        <translation>制作关卡包…</translation>
    </message>
    <message>
        <source>Packs</source>
        <translation>关卡包</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>打印…</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>编辑…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>打开关卡包…</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>The path: one technique after another</source>
        <translation>主线：逐个学习技巧</translation>
    </message>
    <message>
        <source>Side branches: other shapes and rules</source>
        <translation>支线：其他形状和规则</translation>
    </message>
    <message>
        <source>Practice: patterns, by par</source>
        <translation>练习：图案，按标准步数排列</translation>
    </message>
</context>
<context>
    <name>lightsout::LevelsPlace</name>
    <message>
        <source>Continue the &amp;Levels</source>
        <translation>继续闯关(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Unfinished Games</source>
        <translation>未完成的游戏(&amp;U)</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>L&amp;evels</source>
        <translation>关卡(&amp;E)</translation>
    </message>
    <message>
        <source>Games that you leave unfinished wait here</source>
        <translation>没有完成的游戏会保留在这里</translation>
    </message>
    <message>
        <source>Every level is open, and every par is proven</source>
        <translation>所有关卡均已开放，每个标准步数都经过证明</translation>
    </message>
    <message>
        <source>Copy the &amp;Daily Result</source>
        <translation>复制每日成绩(&amp;D)</translation>
    </message>
    <message>
        <source>Copied your result. It gives nothing away.</source>
        <translation>已复制你的成绩，不会泄露解法。</translation>
    </message>
    <message>
        <source>Older: %L1 to %L2</source>
        <translation>更早：第 %L1 至 %L2 个</translation>
    </message>
    <message>
        <source>&amp;Daily Puzzles</source>
        <translation>每日谜题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Classic</source>
        <translation>经典(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>形状(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Logic</source>
        <translation>逻辑(&amp;L)</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
</context>
<context>
    <name>lightsout::MainWindow</name>
    <message>
        <source>A puzzle game and solver.</source>
        <translation>解谜游戏兼求解器。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A saved game, or a board in any other format.</source>
        <translation>存档，或任何其他格式的棋盘。</translation>
    </message>
    <message>
        <source>[FILE]</source>
        <translation>[文件]</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Solver</source>
        <translation>求解器(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>There is no sound, since Qt Multimedia is not installed.</source>
        <translation>未安装 Qt Multimedia，因此没有声音。</translation>
    </message>
    <message>
        <source>Some of this puzzle is only assumed</source>
        <translation>此谜题的部分内容只是假设</translation>
    </message>
    <message>
        <source>--corners takes X0,Y0,X1,Y1 for the board&apos;s top left and bottom right, or eight numbers for its four corners.</source>
        <translation>--corners 接受 X0,Y0,X1,Y1 表示棋盘的左上角和右下角，或八个数字表示四个角。</translation>
    </message>
    <message>
        <source>--order needs --corners, and that needs --follow.</source>
        <translation>--order 需要 --corners，而后者需要 --follow。</translation>
    </message>
    <message>
        <source>--follow takes its board from the screen, and not from a file.</source>
        <translation>--follow 从屏幕而不是文件获取棋盘。</translation>
    </message>
    <message>
        <source>Follow another game on the screen.</source>
        <translation>跟随屏幕上的另一个游戏。</translation>
    </message>
    <message>
        <source>With --follow: the board&apos;s outer edge, in screen pixels.</source>
        <translation>与 --follow 同用：棋盘的外边缘，以屏幕像素计。</translation>
    </message>
    <message>
        <source>With --corners: a light that has the winning colour, such as r1c1, and then any of each further state.</source>
        <translation>与 --corners 同用：一盏获胜颜色的灯（如 r1c1），然后是其余每种状态各一盏。</translation>
    </message>
    <message>
        <source>LIGHTS</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>Ex&amp;port and Print</source>
        <translation>导出与打印(&amp;P)</translation>
    </message>
</context>
<context>
    <name>lightsout::MatchPage</name>
    <message>
        <source>‹ Start over</source>
        <translation>‹ 重新开始</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Board in the screenshot</source>
        <translation>截图中的棋盘</translation>
    </message>
    <message>
        <source>From your screenshot</source>
        <translation>来自你的截图</translation>
    </message>
    <message>
        <source>Name this game…</source>
        <translation>为此游戏命名…</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Kept in My games, on Solve&apos;s first page</source>
        <translation>已保存到“求解”首页的“我的游戏”</translation>
    </message>
    <message>
        <source>Follow my game</source>
        <translation>跟随我的游戏</translation>
    </message>
</context>
<context>
    <name>lightsout::MatrixLesson</name>
    <message>
        <source>Replay my moves shuffled</source>
        <translation>打乱顺序重放我的步骤</translation>
    </message>
    <message>
        <source>Order does not matter</source>
        <translation>顺序无关紧要</translation>
    </message>
    <message>
        <source>Numbers add up to the same in any order, so presses do too. Watch your moves being made again in a random order.</source>
        <translation>数字按任何顺序相加结果都一样，按键也是如此。看看你的步骤以随机顺序重走一遍。</translation>
    </message>
    <message>
        <source>The same %1 in another order, and the very same board.</source>
        <translation>同样的 %1换了顺序，得到的棋盘完全相同。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>The &amp;Whole Sum</source>
        <translation>整个算式(&amp;W)</translation>
    </message>
    <message>
        <source>The &amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>The &amp;Press</source>
        <translation>按键(&amp;P)</translation>
    </message>
    <message>
        <source>The Board &amp;After the Press</source>
        <translation>按下后的棋盘(&amp;A)</translation>
    </message>
    <message>
        <source>The &amp;Initial Board</source>
        <translation>初始棋盘(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;My Presses So Far</source>
        <translation>我已按过的按钮(&amp;M)</translation>
    </message>
    <message>
        <source>The &amp;Solution</source>
        <translation>解法(&amp;S)</translation>
    </message>
    <message>
        <source>Copy as LaTeX</source>
        <translation>复制为 LaTeX</translation>
    </message>
    <message>
        <source>Write 1 for a light that is on and 0 for one that is off, and the board is a matrix. A press is a matrix too, with a 1 for each light that it changes. To press is to add the two, where 1 + 1 = 0. That is adding modulo 2.</source>
        <translation>亮的灯写作 1，灭的灯写作 0，棋盘就是一个矩阵。一次按键也是矩阵，它改变的每盏灯处是 1。按下就是把两者相加，其中 1&#xa0;+&#xa0;1&#xa0;=&#xa0;0。这就是模 2 加法。</translation>
    </message>
    <message>
        <source>This is the press at %1. Point at another button to see its sum.</source>
        <translation>这是%1的按键。指向别的按钮可以看它的算式。</translation>
    </message>
    <message>
        <source>Shown: rows %L1 to %L2, columns %L3 to %L4.</source>
        <translation>当前显示：第 %L1 至 %L2 行，第 %L3 至 %L4 列。</translation>
    </message>
    <message>
        <source>Press at least two different buttons first.</source>
        <translation>请先按至少两个不同的按钮。</translation>
    </message>
    <message>
        <source>Write down each light&apos;s number, and the board is a matrix. A press is a matrix too, with what it adds to each light. To press is to add the two, where %L1 + 1 = 0. That is adding modulo %L2.</source>
        <translation>写下每盏灯的数，棋盘就是一个矩阵。一次按键也是矩阵，写着它给每盏灯加的量。按下就是把两者相加，其中 %L1 + 1 = 0。这就是模 %L2 加法。</translation>
    </message>
    <message>
        <source>The order matters here</source>
        <translation>这里顺序很重要</translation>
    </message>
    <message>
        <source>Presses add up to the same in any order, but these rules allow only some orders. So your moves cannot be replayed shuffled.</source>
        <translation>按键以任何顺序相加结果都相同，但这些规则只允许某些顺序，所以不能打乱重放你的走法。</translation>
    </message>
    <message>
        <source>The &amp;Goal</source>
        <translation>目标(&amp;G)</translation>
    </message>
</context>
<context>
    <name>lightsout::MoveListModel</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>cancels %L1</source>
        <translation>抵消第 %L1 步</translation>
    </message>
    <message>
        <source>cancelled by %L1</source>
        <translation>被第 %L1 步抵消</translation>
    </message>
    <message>
        <source>◆ led away</source>
        <translation>◆ 走远了</translation>
    </message>
    <message>
        <source>◇ no closer</source>
        <translation>◇ 没有更近</translation>
    </message>
</context>
<context>
    <name>lightsout::MovesPanel</name>
    <message>
        <source>Remove repeats</source>
        <translation>去除重复</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步骤</translation>
    </message>
    <message numerus="yes">
        <source>%1, %Ln repeat(s)</source>
        <translation>
            <numerusform>%1，重复 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a move to go back to it. Where repeats are limited, they stand once the board is cleared.</source>
        <translation>点击某一步即可回到那里。限制重复次数时，清盘后重复就不能再去除。</translation>
    </message>
    <message>
        <source>Click a move to go back to it. To plan ahead, right-click lights or press M for pencil marks.</source>
        <translation>点击某一步即可回到那里。想提前规划，可以右键点击灯或按 M 做铅笔标记。</translation>
    </message>
    <message>
        <source>Click a move to go back to it.</source>
        <translation>点击某一步即可回到那里。</translation>
    </message>
</context>
<context>
    <name>lightsout::Names</name>
    <message>
        <source>Free play</source>
        <translation>自由游戏</translation>
    </message>
    <message>
        <source>Your puzzle</source>
        <translation>你的谜题</translation>
    </message>
    <message>
        <source>Level %L1</source>
        <translation>第 %L1 关</translation>
    </message>
    <message>
        <source>Daily, %1</source>
        <translation>每日谜题，%1</translation>
    </message>
    <message>
        <source>d MMM</source>
        <comment>date format</comment>
        <translation>M月d日</translation>
    </message>
    <message>
        <source>No limit on repeats</source>
        <translation>重复次数不限</translation>
    </message>
    <message>
        <source>No repeats allowed</source>
        <translation>不允许重复</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s) allowed</source>
        <translation>
            <numerusform>允许重复 %Ln 次</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Classic: 5 × 5</source>
        <translation>经典：5 × 5</translation>
    </message>
    <message>
        <source>Mini: 4 × 4, wrapped</source>
        <translation>迷你：4 × 4，环绕</translation>
    </message>
    <message>
        <source>Deluxe: 6 × 6</source>
        <translation>豪华：6 × 6</translation>
    </message>
    <message>
        <source>2000: 5 × 5, three states</source>
        <translation>2000：5 × 5，三种状态</translation>
    </message>
    <message>
        <source>Merlin: 3 × 3, its own wiring</source>
        <translation>Merlin：3 × 3，专用连线</translation>
    </message>
    <message>
        <source>XL-25: 5 × 5, knight&apos;s moves</source>
        <translation>XL-25：5 × 5，马步</translation>
    </message>
    <message>
        <source>Ring: one wrapped row</source>
        <translation>圆环：首尾相连的一行</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>十字形</translation>
    </message>
    <message>
        <source>Diagonal cross</source>
        <translation>斜十字</translation>
    </message>
    <message>
        <source>3 × 3 square</source>
        <translation>3 × 3 方块</translation>
    </message>
    <message>
        <source>Knight&apos;s moves</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>Row and column</source>
        <translation>整行整列</translation>
    </message>
    <message>
        <source>Wired button by button</source>
        <translation>逐个按钮连线</translation>
    </message>
    <message>
        <source>Custom mask</source>
        <translation>自定义图案</translation>
    </message>
    <message>
        <source>classic rules</source>
        <translation>经典规则</translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln 种状态</numerusform>
        </translation>
    </message>
    <message>
        <source>wrapped</source>
        <translation>环绕</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hole(s)</source>
        <translation>
            <numerusform>%Ln 个空洞</numerusform>
        </translation>
    </message>
    <message>
        <source>Hexagon: 19 lights</source>
        <translation>六边形：19 盏灯</translation>
    </message>
    <message>
        <source>Cube: 3 × 3 on each face</source>
        <translation>立方体：每面 3 × 3</translation>
    </message>
    <message>
        <source>Orbix: 12 faces, all on</source>
        <translation>Orbix：12 个面，全亮</translation>
    </message>
    <message>
        <source>Arrows: 3 × 3, all up</source>
        <translation>箭头：3 × 3，全部朝上</translation>
    </message>
    <message>
        <source>Statues: a row, all the same</source>
        <translation>雕像：一排，全部相同</translation>
    </message>
    <message>
        <source>Lockbox: 5 × 5, all the same</source>
        <translation>Lockbox：5 × 5，全部相同</translation>
    </message>
    <message>
        <source>Alien Tiles: 7 × 7, row and column</source>
        <translation>Alien Tiles：7 × 7，整行整列</translation>
    </message>
    <message>
        <source>Clocks: 3 × 3, its own wiring</source>
        <translation>时钟：3 × 3，专用连线</translation>
    </message>
    <message>
        <source>Any light</source>
        <translation>任何灯</translation>
    </message>
    <message>
        <source>Lit lights only</source>
        <translation>只按亮灯</translation>
    </message>
    <message>
        <source>Lit and dark in turn</source>
        <translation>亮灭交替</translation>
    </message>
    <message>
        <source>up</source>
        <comment>an arrow</comment>
        <translation>上</translation>
    </message>
    <message>
        <source>right</source>
        <comment>an arrow</comment>
        <translation>右</translation>
    </message>
    <message>
        <source>down</source>
        <comment>an arrow</comment>
        <translation>下</translation>
    </message>
    <message>
        <source>left</source>
        <comment>an arrow</comment>
        <translation>左</translation>
    </message>
    <message>
        <source>off</source>
        <comment>a light</comment>
        <translation>灭</translation>
    </message>
    <message>
        <source>on</source>
        <comment>a light</comment>
        <translation>亮</translation>
    </message>
    <message>
        <source>state %L1</source>
        <translation>状态 %L1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked</source>
        <translation>
            <numerusform>%Ln 盏锁定</numerusform>
        </translation>
    </message>
    <message>
        <source>lit only</source>
        <translation>只按亮灯</translation>
    </message>
    <message>
        <source>alternating</source>
        <translation>交替</translation>
    </message>
    <message>
        <source>ring of %L1</source>
        <translation>%L1 盏灯的环</translation>
    </message>
    <message>
        <source>light %L1</source>
        <translation>第 %L1 盏灯</translation>
    </message>
    <message>
        <source>As numbers: %1.</source>
        <translation>对应的数：%1。</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全部 %1</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>全灭</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>全亮</translation>
    </message>
    <message>
        <source>Level %1: %2</source>
        <translation>第 %1 关：%2</translation>
    </message>
    <message>
        <source>Daily shape, %1</source>
        <translation>每日形状，%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ring(s)</source>
        <translation>
            <numerusform>%Ln 个圆环</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln plate(s)</source>
        <translation>
            <numerusform>%Ln 块滑板</numerusform>
        </translation>
    </message>
    <message>
        <source>position %L1</source>
        <translation>位置 %L1</translation>
    </message>
    <message>
        <source>All in the middle</source>
        <translation>全在中间</translation>
    </message>
    <message>
        <source>All at the top</source>
        <translation>全在顶端</translation>
    </message>
    <message>
        <source>All at %1</source>
        <translation>全在%1</translation>
    </message>
    <message>
        <source>both ways</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>ends stop</source>
        <translation>到头即止</translation>
    </message>
    <message>
        <source>buttons that set</source>
        <translation>设定型按钮</translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s) not counted</source>
        <translation>
            <numerusform>%Ln 盏灯不计</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily logic, %1</source>
        <translation>每日逻辑，%1</translation>
    </message>
</context>
<context>
    <name>lightsout::NamesDialog</name>
    <message>
        <source>&amp;States</source>
        <translation>状态(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Lights</source>
        <translation>灯(&amp;L)</translation>
    </message>
    <message>
        <source>Le&amp;vers</source>
        <translation>拉杆(&amp;V)</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Put commas between the names. States go in the order of a press, and lights row by row. An empty list means no names.</source>
        <translation>名称之间用英文逗号分隔。状态按按键经过的顺序排列，灯逐行排列。留空表示没有名称。</translation>
    </message>
    <message numerus="yes">
        <source>One list has %Ln name(s), but needs %L1.</source>
        <translation>
            <numerusform>有一个列表含 %Ln 个名称，但需要 %L1 个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::NewGameDialog</name>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Size and rules</source>
        <translation>大小和规则</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Repeated presses</source>
        <translation>重复按键</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>经典规则</translation>
    </message>
    <message>
        <source>As on screen: %1</source>
        <translation>与当前相同：%1</translation>
    </message>
    <message>
        <source>Exact &amp;par</source>
        <translation>指定步数(&amp;P)</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>No &amp;guessing: a few locks let every press be worked out</source>
        <translation>无需猜测：几把锁让每一按都能推出(&amp;G)</translation>
    </message>
    <message>
        <source>Easy and Medium need only last buttons. Hard and Expert need pairs too.</source>
        <translation>简单和中等只需“最后的按钮”。困难和专家还需要“成对”。</translation>
    </message>
    <message>
        <source>All-on fractal</source>
        <translation>全亮分形</translation>
    </message>
    <message>
        <source>Par is the fewest presses that solve a puzzle. Easy to Expert pick a par that suits the size.</source>
        <translation>标准步数是解开谜题所需的最少次数。各个难度会按棋盘大小选一个合适的值。</translation>
    </message>
</context>
<context>
    <name>lightsout::OwnSettings</name>
    <message>
        <source>Single presses</source>
        <translation>单次按键</translation>
    </message>
    <message>
        <source>Chased rows</source>
        <translation>逐行追灯</translation>
    </message>
    <message>
        <source>A move is a press in the top row, chased down the board</source>
        <translation>一步是在顶行按一次，再逐行追到底</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>再运行一次</translation>
    </message>
    <message>
        <source>Kind of move</source>
        <translation>走法类型</translation>
    </message>
    <message>
        <source>Poke after</source>
        <translation>扰动前的舍弃数</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message numerus="yes">
        <source>%Ln discard(s)</source>
        <translation>
            <numerusform>%Ln 次舍弃</numerusform>
        </translation>
    </message>
    <message>
        <source>Presses in a poke</source>
        <translation>每次扰动的按键数</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>After each cycle the temperature is multiplied by this</source>
        <translation>每个循环之后温度乘以此数</translation>
    </message>
</context>
<context>
    <name>lightsout::PackActions</name>
    <message>
        <source>None of its levels can be played.</source>
        <translation>其中没有可玩的关卡。</translation>
    </message>
    <message>
        <source>&amp;Make a Pack…</source>
        <translation>制作关卡包(&amp;M)…</translation>
    </message>
    <message>
        <source>Add the Puzzle to My Pac&amp;k…</source>
        <translation>把谜题加入我的关卡包(&amp;K)…</translation>
    </message>
    <message>
        <source>Print or Sa&amp;ve as PDF…</source>
        <translation>打印或另存为 PDF(&amp;V)…</translation>
    </message>
    <message>
        <source>The pack that you are making, “%1”, is not saved.</source>
        <translation>你正在制作的关卡包“%1”尚未保存。</translation>
    </message>
    <message>
        <source>Only one pack can be edited at a time.</source>
        <translation>一次只能编辑一个关卡包。</translation>
    </message>
    <message>
        <source>&amp;Go on with it</source>
        <translation>继续制作(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Discard it</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Remove “%1” from your levels?</source>
        <translation>要从你的关卡中移除“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Saved “%1”. A friend can open or drop that file.</source>
        <translation>已保存“%1”。朋友可以打开或拖入这个文件。</translation>
    </message>
    <message>
        <source>Checking the pack…</source>
        <translation>正在检查关卡包…</translation>
    </message>
    <message>
        <source>The pack could not be added.</source>
        <translation>无法添加关卡包。</translation>
    </message>
    <message>
        <source>“%1” could not be opened.</source>
        <translation>无法打开“%1”。</translation>
    </message>
    <message>
        <source>The pack was added, but not all of it was right.</source>
        <translation>关卡包已添加，但其中有些内容不对。</translation>
    </message>
    <message>
        <source>Your levels have another pack called “%1”.</source>
        <translation>你的关卡中已有另一个名为“%1”的关卡包。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep both</source>
        <translation>两个都保留(&amp;K)</translation>
    </message>
    <message>
        <source>Its levels are gone unless you have its file. Its stars are kept, and come back if you open that again.</source>
        <translation>除非你有它的文件，否则其中的关卡将会丢失。星星会保留，再次打开该文件时就会恢复。</translation>
    </message>
    <message>
        <source>The new one has all of its puzzles, and they keep their stars. Replacing it changes only the names and the order, and adds any further levels.</source>
        <translation>新的关卡包包含它的全部谜题，星星也会保留。替换只会改变名称和顺序，并加入新增的关卡。</translation>
    </message>
    <message numerus="yes">
        <source>If you replace it, you lose %Ln level(s) that the new one lacks:</source>
        <translation>
            <numerusform>如果替换，你将失去新关卡包中没有的 %Ln 个关卡：</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::PackCheck</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Level %1, “%2”,</source>
        <translation>第 %1 关“%2”</translation>
    </message>
    <message>
        <source>%1 is too large for a level, and was left out.</source>
        <translation>%1太大，已略去。</translation>
    </message>
    <message>
        <source>%1 is solved from the start, and was left out.</source>
        <translation>%1一开始就已解开，已略去。</translation>
    </message>
    <message>
        <source>%1 is impossible, and was left out.</source>
        <translation>%1无解，已略去。</translation>
    </message>
    <message>
        <source>%1 has no par that could be proven in time, and was left out.</source>
        <translation>%1的标准步数未能及时证明，已略去。</translation>
    </message>
    <message>
        <source>%1 repeats level %2, and was left out.</source>
        <translation>%1与第 %2 关重复，已略去。</translation>
    </message>
    <message>
        <source>%1 has par %2, and not %3 as the file says.</source>
        <translation>%1的标准步数是 %2，而不是文件所说的 %3。</translation>
    </message>
    <message>
        <source>The puzzle</source>
        <translation>这个谜题</translation>
    </message>
    <message>
        <source>Pasted puzzle %L1</source>
        <translation>粘贴的第 %L1 个谜题</translation>
    </message>
</context>
<context>
    <name>lightsout::PackDialog</name>
    <message>
        <source>par %L1</source>
        <translation>标准 %L1 步</translation>
    </message>
    <message>
        <source>My pack</source>
        <translation>我的关卡包</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Make a Pack</source>
        <translation>制作关卡包</translation>
    </message>
    <message>
        <source>&amp;Add the puzzle on screen</source>
        <translation>添加屏幕上的谜题(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Paste share codes</source>
        <translation>粘贴分享码(&amp;P)</translation>
    </message>
    <message>
        <source>Start a ne&amp;w pack</source>
        <translation>新建关卡包(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Save as a file…</source>
        <translation>保存为文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Close this to play or set up the next puzzle: your pack waits here. %1 adds the puzzle on screen.</source>
        <translation>关闭此窗口去玩或设置下一个谜题：你的关卡包会留在这里。%1 添加屏幕上的谜题。</translation>
    </message>
    <message>
        <source>The chosen level</source>
        <translation>所选关卡</translation>
    </message>
    <message>
        <source>Name of the level</source>
        <translation>关卡名称</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>上移(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Down</source>
        <translation>下移(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln level(s).</source>
        <translation>
            <numerusform>已添加 %Ln 关。</numerusform>
        </translation>
    </message>
    <message>
        <source>Proving the par…</source>
        <translation>正在证明标准步数…</translation>
    </message>
    <message>
        <source>Start a new pack?</source>
        <translation>要新建关卡包吗？</translation>
    </message>
    <message>
        <source>This one is gone unless you have saved it as a file.</source>
        <translation>如果没有保存为文件，当前这个就会丢失。</translation>
    </message>
    <message>
        <source>Save the Pack</source>
        <translation>保存关卡包</translation>
    </message>
    <message>
        <source>Packs of levels (%1)</source>
        <translation>关卡包 (%1)</translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>没有添加任何内容。</translation>
    </message>
    <message>
        <source>Code %L1 was left out. %2</source>
        <translation>已略过第 %L1 个分享码。%2</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureAdvice</name>
    <message>
        <source>Any one colour</source>
        <translation>任意一种颜色</translation>
    </message>
    <message>
        <source>All %1</source>
        <translation>全部 %1</translation>
    </message>
    <message>
        <source>The board looks cut off by the picture&apos;s edge. Take a screenshot of all of it. If this is all, drag a box around it.</source>
        <translation>棋盘似乎被图片边缘截断了。请截取完整的棋盘。如果这就是全部，请在它周围拖出一个框。</translation>
    </message>
    <message>
        <source>Drag a box around the board, or move its corners onto it.</source>
        <translation>拖出一个框围住棋盘，或把四角移到棋盘上。</translation>
    </message>
    <message>
        <source>Is this the board? If not, drag a box around it, or choose “Fix the grid”.</source>
        <translation>这是棋盘吗？如果不是，请拖出一个框围住它，或选择“调整网格”。</translation>
    </message>
    <message>
        <source>All the lights look the same. If they differ in your game, click them, or choose “Fix the grid”.</source>
        <translation>所有灯看起来都一样。如果在你的游戏中并非如此，请点击它们，或选择“调整网格”。</translation>
    </message>
    <message>
        <source>Some lights were hard to read. Click any whose dot is wrong, or choose “Fix the grid”.</source>
        <translation>有些灯不易识别。请点击圆点有误的灯，或选择“调整网格”。</translation>
    </message>
    <message>
        <source>Click any tile whose dot has the wrong colour.</source>
        <translation>点击圆点颜色有误的格子。</translation>
    </message>
    <message>
        <source>Choose which colour wins.</source>
        <translation>选择哪种颜色算赢。</translation>
    </message>
    <message>
        <source>It looks like a game from before, and has that one&apos;s goal.</source>
        <translation>它看起来像之前的一个游戏，已沿用其目标。</translation>
    </message>
    <message>
        <source>It looks like “%1”, and has that game&apos;s goal.</source>
        <translation>它看起来像“%1”，已沿用该游戏的目标。</translation>
    </message>
    <message>
        <source>The screenshot was taken as the press of %1.</source>
        <translation>已将截图视为按下%1的结果。</translation>
    </message>
    <message>
        <source>The screenshot was taken as a new puzzle of the same game, and not as the press of %1.</source>
        <translation>已将截图视为同一游戏的新谜题，而不是按下%1的结果。</translation>
    </message>
    <message>
        <source>The lights follow the screenshot. Its change was not taken as the press of %1.</source>
        <translation>灯已按截图更新。这次变化没有被当作按下 %1。</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureEditor</name>
    <message>
        <source>A board in a picture may have up to %L1 rows and columns.</source>
        <translation>图片中的棋盘最多可有 %L1 行和列。</translation>
    </message>
</context>
<context>
    <name>lightsout::PictureView</name>
    <message>
        <source>First corner</source>
        <translation>第一个角</translation>
    </message>
    <message>
        <source>Second corner</source>
        <translation>第二个角</translation>
    </message>
    <message>
        <source>Third corner</source>
        <translation>第三个角</translation>
    </message>
    <message>
        <source>Fourth corner</source>
        <translation>第四个角</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayArea</name>
    <message>
        <source>%1+wheel zooms. The wheel or %2+drag pans.</source>
        <translation>%1+滚轮缩放。滚轮或 %2+拖动可平移。</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>适合</translation>
    </message>
    <message>
        <source>More help</source>
        <translation>更多帮助</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message numerus="yes">
        <source>Hint, which costs %n star(s)</source>
        <translation>
            <numerusform>提示，会少得 %n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>Start with level 1</source>
        <translation>从第 1 关开始</translation>
    </message>
    <message>
        <source>The next press, the whole solution, or playing it out</source>
        <translation>下一按、完整的解，或自动演示</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Press my marks</source>
        <translation>按下我的标记</translation>
    </message>
</context>
<context>
    <name>lightsout::PlayPlace</name>
    <message>
        <source>A game can have at most %L1 moves. Undo, remove repeats or restart.</source>
        <translation>一局最多只能有 %L1 步。请撤销、去除重复或重来。</translation>
    </message>
    <message>
        <source>No new puzzle could be dealt.</source>
        <translation>无法生成新的谜题。</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle</source>
        <translation>下一个谜题(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重来(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Re&amp;peats</source>
        <translation>去除重复(&amp;P)</translation>
    </message>
    <message>
        <source>Pencil &amp;Mark</source>
        <translation>铅笔标记(&amp;M)</translation>
    </message>
    <message>
        <source>C&amp;lear the Pencil Marks</source>
        <translation>清除铅笔标记(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Show the &amp;Solution</source>
        <translation>显示解法(&amp;S)</translation>
    </message>
    <message>
        <source>Play It &amp;Out</source>
        <translation>演示解法(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;view the Game</source>
        <translation>复盘(&amp;V)</translation>
    </message>
    <message>
        <source>Undo went back to the previous game (%1).</source>
        <translation>已撤销到上一局（%1）。</translation>
    </message>
    <message>
        <source>With help, this try earns one star.</source>
        <translation>用了帮助，本次只能得一颗星。</translation>
    </message>
    <message>
        <source>Only a lit light can be pressed now.</source>
        <translation>现在只能按亮着的灯。</translation>
    </message>
    <message>
        <source>Only a dark light can be pressed now.</source>
        <translation>现在只能按灭着的灯。</translation>
    </message>
    <message>
        <source>Pressing that changes nothing.</source>
        <translation>按它不会改变任何东西。</translation>
    </message>
    <message>
        <source>That is a lamp. Press one of the levers below.</source>
        <translation>那是指示灯。请按下面的拉杆。</translation>
    </message>
    <message>
        <source>That light is locked: it changes, but cannot be pressed.</source>
        <translation>那盏灯已锁定：它会变化，但不能按。</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a place</comment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translation>游戏(&amp;Y)</translation>
    </message>
    <message>
        <source>Side &amp;Panel</source>
        <translation>侧边栏(&amp;P)</translation>
    </message>
    <message>
        <source>That goes one way only.</source>
        <translation>它只能朝一个方向。</translation>
    </message>
    <message>
        <source>That is stuck: %1 would pass its end.</source>
        <translation>卡住了：%1 会越过尽头。</translation>
    </message>
    <message>
        <source>Show the &amp;Next Press</source>
        <translation>显示下一按(&amp;N)</translation>
    </message>
    <message>
        <source>Try Mo&amp;ves in Pencil</source>
        <translation>用铅笔试走(&amp;V)</translation>
    </message>
    <message>
        <source>Press My Mar&amp;ks</source>
        <translation>按下我的标记(&amp;K)</translation>
    </message>
    <message>
        <source>A hint speaks of the real lights. Your marks are kept.</source>
        <translation>提示针对的是实际的灯。你的标记会保留。</translation>
    </message>
</context>
<context>
    <name>lightsout::PressPager</name>
    <message>
        <source>Previous page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Go to #</source>
        <translation>跳到第几个</translation>
    </message>
    <message>
        <source>Go to number</source>
        <translation>跳到指定编号</translation>
    </message>
    <message>
        <source>#%L1</source>
        <translation>#%L1</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>共 %1 个</translation>
    </message>
</context>
<context>
    <name>lightsout::PrintDialog</name>
    <message>
        <source>Puzzle %L1</source>
        <translation>谜题 %L1</translation>
    </message>
    <message>
        <source>With the &amp;answers, on separate pages</source>
        <translation>附答案，另页打印(&amp;A)</translation>
    </message>
    <message>
        <source>The puzzle on screen</source>
        <translation>屏幕上的谜题</translation>
    </message>
    <message>
        <source>New puzzles like the one on screen</source>
        <translation>与屏幕上同类的新谜题</translation>
    </message>
    <message>
        <source>Chapter: %1</source>
        <translation>章节：%1</translation>
    </message>
    <message>
        <source>&amp;What</source>
        <translation>内容(&amp;W)</translation>
    </message>
    <message>
        <source>How &amp;many</source>
        <translation>数量(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Grade</source>
        <translation>难度(&amp;G)</translation>
    </message>
    <message>
        <source>Pap&amp;er</source>
        <translation>纸张(&amp;E)</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>打印</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>另存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>Making and solving the puzzles…</source>
        <translation>正在生成并求解谜题…</translation>
    </message>
    <message>
        <source>Six puzzles go on a page.</source>
        <translation>每页六个谜题。</translation>
    </message>
    <message>
        <source>The puzzles could not be printed.</source>
        <translation>无法打印谜题。</translation>
    </message>
    <message>
        <source>The printer did not take them. You can save them as PDF instead.</source>
        <translation>打印机没有接收。你可以改为另存为 PDF。</translation>
    </message>
    <message numerus="yes">
        <source>Sent %Ln puzzle(s) to the printer</source>
        <translation>
            <numerusform>已将 %Ln 个谜题发送到打印机</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” could not be saved.</source>
        <translation>无法保存“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln puzzle(s) in “%1”</source>
        <translation>
            <numerusform>已将 %Ln 个谜题保存到“%1”</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>另存为 PDF</translation>
    </message>
    <message>
        <source>puzzles</source>
        <comment>file name</comment>
        <translation>谜题</translation>
    </message>
    <message>
        <source>PDF files (*.pdf)</source>
        <translation>PDF 文件 (*.pdf)</translation>
    </message>
    <message>
        <source>No new puzzle could be dealt.</source>
        <translation>无法生成新的谜题。</translation>
    </message>
    <message>
        <source>No more different ones were found.</source>
        <translation>没有找到更多不同的谜题。</translation>
    </message>
</context>
<context>
    <name>lightsout::PuzzleKinds</name>
    <message>
        <source>Grid of lights</source>
        <translation>灯的网格</translation>
    </message>
    <message>
        <source>Things that turn</source>
        <translation>会转动的东西</translation>
    </message>
    <message>
        <source>A press switches a light and the four beside it.</source>
        <translation>按下会切换一盏灯及相邻的四盏。</translation>
    </message>
    <message>
        <source>A press at one edge reaches the opposite edge.</source>
        <translation>在边上按下会影响对边。</translation>
    </message>
    <message>
        <source>The classic rule on a larger board.</source>
        <translation>更大棋盘上的经典规则。</translation>
    </message>
    <message>
        <source>Lights go through two colours, and then off.</source>
        <translation>灯依次经过两种颜色，然后熄灭。</translation>
    </message>
    <message>
        <source>Light all but the middle. Corners switch a block.</source>
        <translation>点亮中心以外的灯。角会切换一整块。</translation>
    </message>
    <message>
        <source>A press reaches as a knight does. Light them all.</source>
        <translation>按键的范围如同马步。点亮所有灯。</translation>
    </message>
    <message>
        <source>A press switches a light and both neighbours.</source>
        <translation>按下会切换一盏灯及两侧的灯。</translation>
    </message>
    <message>
        <source>A press switches a light and all that touch it.</source>
        <translation>按下会切换一盏灯及所有相接的灯。</translation>
    </message>
    <message>
        <source>A press reaches around the edges of the cube.</source>
        <translation>按键的效果会绕过立方体的棱。</translation>
    </message>
    <message>
        <source>A press switches five neighbours, but not itself.</source>
        <translation>按下会切换五个邻居，但不含自身。</translation>
    </message>
    <message>
        <source>A press turns an arrow and all around it.</source>
        <translation>按下会转动一个箭头及其周围的箭头。</translation>
    </message>
    <message>
        <source>Striking one turns it and those beside it.</source>
        <translation>敲击一座会转动它和两旁的雕像。</translation>
    </message>
    <message>
        <source>Three symbols take turns. Any one may fill the board.</source>
        <translation>三种符号轮换。用任一种填满棋盘即可。</translation>
    </message>
    <message>
        <source>A press moves its row and column on by one colour.</source>
        <translation>按下会使所在的行和列前进一种颜色。</translation>
    </message>
    <message>
        <source>Each press turns a group of hands. Set them all to twelve.</source>
        <translation>每次按下转动一组指针。把它们都拨到十二点。</translation>
    </message>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Sliding lock</source>
        <translation>滑动锁</translation>
    </message>
    <message>
        <source>Circle of lights</source>
        <translation>一圈灯</translation>
    </message>
</context>
<context>
    <name>lightsout::Questions</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Choose with %1.</source>
        <translation>请用 %1 选择。</translation>
    </message>
    <message>
        <source>“%1” is on</source>
        <translation>“%1”表示亮</translation>
    </message>
    <message>
        <source>“%1” is on for some people, and off for others.</source>
        <translation>有人用“%1”表示亮，也有人用它表示灭。</translation>
    </message>
    <message>
        <source>Name the symbol that is on with --on, such as --on %1.</source>
        <translation>请用 --on 指定表示亮的符号，例如 --on %1。</translation>
    </message>
    <message>
        <source>“%1” is off</source>
        <translation>“%1”表示灭</translation>
    </message>
    <message>
        <source>Either “%1” or “%2” could be the one that is on.</source>
        <translation>“%1”和“%2”都可能表示亮。</translation>
    </message>
    <message>
        <source>Choose with --on &apos;%1&apos; or --on &apos;%2&apos;.</source>
        <translation>请用 --on &apos;%1&apos; 或 --on &apos;%2&apos; 来选择。</translation>
    </message>
    <message>
        <source>The digit %L1 means that a light has more than two states, but not how many.</source>
        <translation>数字 %L1 说明灯的状态多于两种，但没有说明是几种。</translation>
    </message>
    <message>
        <source>Give their number with --states, or use --states 2 if such digits are only labels.</source>
        <translation>请用 --states 给出状态数；如果这些数字只是标号，请用 --states 2。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln state(s)</source>
        <translation>
            <numerusform>%Ln 种状态</numerusform>
        </translation>
    </message>
    <message>
        <source>They are labels</source>
        <translation>它们是标号</translation>
    </message>
    <message>
        <source>A single row of %L1 lights could be a strip, or a %2 square.</source>
        <translation>单独一行的 %L1 盏灯可能是一个长条，也可能是 %2 的正方形。</translation>
    </message>
    <message>
        <source>%1 strip</source>
        <translation>%1 的长条</translation>
    </message>
    <message>
        <source>%1 square</source>
        <translation>%1 的正方形</translation>
    </message>
    <message>
        <source>The empty rows or columns could be dark lights, or only padding, such as a margin or the empty head of a table.</source>
        <translation>空行或空列可能是熄灭的灯，也可能只是留白，例如页边或表格的空表头。</translation>
    </message>
    <message>
        <source>This could be one row of numbers with decimal commas, or several rows of two lights.</source>
        <translation>这可能是一行以逗号作小数点的数字，也可能是每行两盏灯的多行。</translation>
    </message>
    <message numerus="yes">
        <source>It holds %Ln board(s).</source>
        <translation>
            <numerusform>其中有 %Ln 个棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %L1 of %L2</source>
        <translation>第 %L1 个棋盘，共 %L2 个</translation>
    </message>
    <message>
        <source>One %1 board</source>
        <translation>一个 %1 棋盘</translation>
    </message>
    <message>
        <source>These lines could be the rows of one board, or a board each.</source>
        <translation>这些行可能同属一个棋盘，也可能每行各是一个棋盘。</translation>
    </message>
    <message>
        <source>This could be the title&apos;s underline, or a dark row.</source>
        <translation>这可能是标题的下划线，也可能是一行熄灭的灯。</translation>
    </message>
    <message>
        <source>No button lists its own light. Does a press change that one too?</source>
        <translation>没有按钮列出自己的灯。按下时它自己的灯也会变吗？</translation>
    </message>
    <message>
        <source>Add the line “self: yes” or “self: no”.</source>
        <translation>请加一行“self: yes”或“self: no”。</translation>
    </message>
    <message>
        <source>It changes its own light too</source>
        <translation>自己的灯也会变</translation>
    </message>
    <message>
        <source>Only the lights listed</source>
        <translation>只改变列出的灯</translation>
    </message>
    <message>
        <source>From 1 to %L1</source>
        <translation>从 1 到 %L1</translation>
    </message>
    <message>
        <source>For a start and a goal, write the line “start:” above the one, and “goal:” above the other.</source>
        <translation>如果是初始状态和目标，请在前者上方写一行“start:”，在后者上方写一行“goal:”。</translation>
    </message>
    <message>
        <source>An empty column runs through this. It could be dark, or separate two boards.</source>
        <translation>有一个空列贯穿其中。它可能是一列熄灭的灯，也可能分隔两个棋盘。</translation>
    </message>
    <message>
        <source>If the column is dark, give %1.</source>
        <translation>如果该列是熄灭的灯，请指定 %1。</translation>
    </message>
    <message>
        <source>For separate puzzles use solve --each.</source>
        <translation>如果是各自独立的谜题，请使用 solve --each。</translation>
    </message>
    <message>
        <source>From here on this could be a goal, a second puzzle, or more of the same board.</source>
        <translation>从这里开始可能是目标、第二个谜题，或同一棋盘的其余部分。</translation>
    </message>
    <message>
        <source>If it is all one board, write out every row, with nothing between them.</source>
        <translation>如果都是同一个棋盘，请写出每一行，中间不要有其他内容。</translation>
    </message>
    <message>
        <source>A start and its goal</source>
        <translation>初始状态及其目标</translation>
    </message>
    <message>
        <source>It is only a title</source>
        <translation>只是标题</translation>
    </message>
    <message>
        <source>If it says nothing of the puzzle, take it away or add --ignore-unread.</source>
        <translation>如果它与谜题无关，请删除它或加上 --ignore-unread。</translation>
    </message>
    <message>
        <source>No plate is at 0, and the goal is the middle only if the positions count from 1. Where do they start?</source>
        <translation>没有板位于 0，而且只有位置从 1 开始计数时目标才在中间。位置从几开始？</translation>
    </message>
    <message>
        <source>List them, as in “states: %1” or “states: %2”.</source>
        <translation>请列出它们，例如“states: %1”或“states: %2”。</translation>
    </message>
    <message>
        <source>From 0 to %L1</source>
        <translation>从 0 到 %L1</translation>
    </message>
</context>
<context>
    <name>lightsout::QuietLesson</name>
    <message>
        <source>Play</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Seeing them counts as help.</source>
        <translation>查看它们算作使用帮助。</translation>
    </message>
    <message>
        <source>Show the solutions</source>
        <translation>显示所有解</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标出</translation>
    </message>
    <message>
        <source>A quiet pattern is a set of presses that cancel out and leave every light as it was. Add one to a solution, and you have another solution.</source>
        <translation>静默图案是一组互相抵消的按键，按完后每盏灯都保持原样。把它加到一个解上，就得到另一个解。</translation>
    </message>
    <message>
        <source>All solutions from here</source>
        <translation>从当前局面出发的所有解</translation>
    </message>
    <message>
        <source>%1, and the board is back as it was.</source>
        <translation>按了 %1，棋盘又回到了原样。</translation>
    </message>
    <message>
        <source>The board is at its goal.</source>
        <translation>棋盘已达到目标。</translation>
    </message>
    <message>
        <source>There are none: this board is impossible.</source>
        <translation>一个也没有：这个棋盘无解。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>This board has %1.</source>
        <translation>这个棋盘有 %1。</translation>
    </message>
    <message>
        <source>None is shorter than the first.</source>
        <translation>没有比第一个更短的。</translation>
    </message>
    <message>
        <source>The first is the best found.</source>
        <translation>第一个是目前找到的最佳解。</translation>
    </message>
    <message>
        <source>This board (%1) has no quiet pattern.</source>
        <translation>这个棋盘（%1）没有静默图案。</translation>
    </message>
    <message>
        <source>That is for one fixed goal, and presses in any order.</source>
        <translation>这是就一个固定目标、按键顺序不限而言。</translation>
    </message>
    <message>
        <source>They are not listed here: under these rules a set of presses may have many orders, or none.</source>
        <translation>这里不列出：在这些规则下，一组按键可能有许多顺序，也可能一种都没有。</translation>
    </message>
</context>
<context>
    <name>lightsout::RaceView</name>
    <message>
        <source>Runs done</source>
        <translation>已完成的次数</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Every method gets the same board and as many tries, faster and faster.</source>
        <translation>每种方法用同一个棋盘、同样多的尝试，越来越快。</translation>
    </message>
    <message>
        <source>Exact solver</source>
        <translation>精确求解器</translation>
    </message>
    <message numerus="yes">
        <source>One run can be lucky. These are the tries of %Ln run(s):</source>
        <translation>
            <numerusform>一次运行可能靠运气。这是 %Ln 次运行的尝试次数：</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is impossible. Trial and error could search for ever, and never know that. Only the exact solver can tell.</source>
        <translation>这个棋盘无解。试错法可以永远找下去而不自知。只有精确求解器能看出来。</translation>
    </message>
    <message>
        <source>Calculating…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>Calculated without a try, with %1.</source>
        <translation>不用尝试就算出来了，共 %1。</translation>
    </message>
    <message>
        <source>Proved impossible, without a try.</source>
        <translation>不用尝试就证明了无解。</translation>
    </message>
    <message>
        <source>Try %L1.
Fewest errors: %L2.</source>
        <translation>第 %L1 次尝试。
最少错误：%L2。</translation>
    </message>
    <message>
        <source>Gave up after %L1 tries.
Fewest errors: %L2.</source>
        <translation>尝试 %L1 次后放弃。
最少错误：%L2。</translation>
    </message>
    <message>
        <source>The race has stopped.</source>
        <translation>比赛已停止。</translation>
    </message>
</context>
<context>
    <name>lightsout::Rail</name>
    <message>
        <source>Places</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Turn the sound off</source>
        <translation>关闭声音</translation>
    </message>
    <message>
        <source>Turn the sound on</source>
        <translation>打开声音</translation>
    </message>
</context>
<context>
    <name>lightsout::ReadingNote</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>lightsout::ReviewView</name>
    <message>
        <source>Every press brought you closer. No solution is shorter.</source>
        <translation>每一步都让你更接近目标。没有更短的解了。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln press(es) led away from the goal (◆).</source>
        <translation>
            <numerusform>有 %Ln 步让你远离了目标（◆）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats cost you %1.</source>
        <translation>重复让你多走了 %1。</translation>
    </message>
    <message>
        <source>Your solution and the shortest differ by a quiet pattern: presses that together change nothing. It cost you %1.</source>
        <translation>你的解与最短解相差一个静默图案，也就是合起来不改变任何灯的一组按键。它让你多走了 %1。</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的步骤</translation>
    </message>
    <message>
        <source>No repeats</source>
        <translation>去除重复</translation>
    </message>
    <message>
        <source>Shortest</source>
        <translation>最短</translation>
    </message>
    <message>
        <source>Quiet pattern</source>
        <translation>静默图案</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>The shortest way takes %1.</source>
        <translation>最短的走法需按 %1。</translation>
    </message>
    <message>
        <source>Odd presses</source>
        <translation>按了奇数次</translation>
    </message>
</context>
<context>
    <name>lightsout::RingOverlay</name>
    <message>
        <source>Rings</source>
        <translation>圆环</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleStep</name>
    <message>
        <source>A known rule</source>
        <translation>已知的规则</translation>
    </message>
    <message>
        <source>I try each one</source>
        <translation>我逐个尝试</translation>
    </message>
    <message>
        <source>I fill in a table</source>
        <translation>我来填表</translation>
    </message>
    <message>
        <source>Another button</source>
        <translation>换一个按钮</translation>
    </message>
    <message>
        <source>Paste a table</source>
        <translation>粘贴表格</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>How do you know it?</source>
        <translation>你如何得知？</translation>
    </message>
    <message>
        <source>Cross ×</source>
        <translation>斜十字 ×</translation>
    </message>
    <message>
        <source>3 × 3</source>
        <translation>3 × 3</translation>
    </message>
    <message>
        <source>The light itself and the four at its corners</source>
        <translation>灯本身及四角的四盏灯</translation>
    </message>
    <message>
        <source>The light itself and all eight around it</source>
        <translation>灯本身及周围全部八盏灯</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Wraps around</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>A press changes</source>
        <translation>按一次会改变</translation>
    </message>
    <message>
        <source>At an edge, a press</source>
        <translation>按压到达边缘时</translation>
    </message>
    <message>
        <source>All the rules…</source>
        <translation>全部规则…</translation>
    </message>
    <message>
        <source>Those are all</source>
        <translation>就这些</translation>
    </message>
    <message>
        <source>Nothing changed</source>
        <translation>没有变化</translation>
    </message>
    <message>
        <source>Plus +</source>
        <translation>十字 +</translation>
    </message>
    <message>
        <source>It and its neighbours</source>
        <translation>自身及相邻</translation>
    </message>
    <message>
        <source>The light itself and the four beside it</source>
        <translation>灯本身及相邻的四盏灯</translation>
    </message>
    <message>
        <source>Each row is a button. Click the box of each light that it changes.</source>
        <translation>每一行是一个按钮。点击它会改变的每盏灯的格子。</translation>
    </message>
    <message>
        <source>Pick the rule that your game has. If you do not know it, click a button here to try it.</source>
        <translation>选择你的游戏的规则。如果不知道，请在这里点击一个按钮来尝试。</translation>
    </message>
    <message>
        <source>Every button is known. To try one again, click it.</source>
        <translation>所有按钮均已知。要再试某个按钮，请点击它。</translation>
    </message>
    <message>
        <source>Click the lever that you will pull in your game.</source>
        <translation>点击你要在游戏中拉动的拉杆。</translation>
    </message>
    <message>
        <source>Click the button that you will press in your game.</source>
        <translation>点击你要在游戏中按下的按钮。</translation>
    </message>
    <message>
        <source>Pull %1 in your game, and click each lamp that changed.</source>
        <translation>在你的游戏中拉动 %1，然后点击每盏变化了的灯。</translation>
    </message>
    <message>
        <source>Press %1 in your game, and click each light that changed, its own too.</source>
        <translation>在你的游戏中按下%1，然后点击每盏变化了的灯，包括它自己。</translation>
    </message>
    <message>
        <source>Click once for each step.</source>
        <translation>每变化一级点击一次。</translation>
    </message>
    <message>
        <source>Then click the next lever.</source>
        <translation>接着点击下一根拉杆。</translation>
    </message>
    <message>
        <source>Or paste a new screenshot.</source>
        <translation>或粘贴新的截图。</translation>
    </message>
    <message>
        <source>That is a lamp. Pick a lever first.</source>
        <translation>这是灯。请先选择拉杆。</translation>
    </message>
    <message>
        <source>That light is locked. Pick a button first.</source>
        <translation>这盏灯已锁定。请先选择按钮。</translation>
    </message>
    <message>
        <source>It is stuck</source>
        <translation>卡住了</translation>
    </message>
    <message>
        <source>What does a push to the right do? Click a box for right, and again for left.</source>
        <translation>往右推会怎样？点一次格子表示向右，再点一次表示向左。</translation>
    </message>
    <message>
        <source>Each row is a button. Click a light&apos;s box for a step on, and again for a step back. Or type any number, or =2 to set the light.</source>
        <translation>每一行是一个按钮。点一次灯的格子表示前进一步，再点一次表示后退一步。也可以输入任意数字，或用 =2 设定这盏灯。</translation>
    </message>
    <message>
        <source>Click the arrow of a push that you will make in your game.</source>
        <translation>点击你将在游戏里推的那个箭头。</translation>
    </message>
    <message>
        <source>%1 in your game, and click here where each one that moved is now.</source>
        <translation>在你的游戏里%1，然后在这里点击每个动过的现在所在的位置。</translation>
    </message>
    <message>
        <source>A stuck push shows nothing. Try the other way, or another one first.</source>
        <translation>卡住的推动看不出什么。请试另一个方向，或先试别的。</translation>
    </message>
    <message>
        <source>Each row is a button. Click a ring&apos;s box for a step clockwise, and again for a step back. Or type any number.</source>
        <translation>每行是一个按钮。点击圆环的方格表示顺时针转一步，再点一次表示退一步。也可以输入任意数字。</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleTable</name>
    <message>
        <source>What each button changes</source>
        <translation>每个按钮会改变什么</translation>
    </message>
    <message>
        <source>The table could not be pasted.</source>
        <translation>无法粘贴表格。</translation>
    </message>
    <message>
        <source>Are the buttons its rows or its columns?</source>
        <translation>按钮对应的是行还是列？</translation>
    </message>
    <message>
        <source>The table has %L1 rows and %L2 columns.</source>
        <translation>表格有 %L1 行、%L2 列。</translation>
    </message>
    <message>
        <source>Its &amp;rows</source>
        <translation>行(&amp;R)</translation>
    </message>
    <message>
        <source>Its &amp;columns</source>
        <translation>列(&amp;C)</translation>
    </message>
</context>
<context>
    <name>lightsout::RuleTableModel</name>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 对 %2：%3</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Press %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>Push %1</source>
        <translation>推 %1</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesDialog</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Set up &amp;my board</source>
        <translation>摆出我的棋盘(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Deal a puzzle</source>
        <translation>生成谜题(&amp;D)</translation>
    </message>
    <message>
        <source>Under these rules no button changes any light.</source>
        <translation>在这些规则下，任何按钮都不会改变任何灯。</translation>
    </message>
    <message>
        <source>Go on in Solve. A board of the same size keeps its lights</source>
        <translation>在“求解”中继续。大小不变的棋盘会保留它的灯</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesForm</name>
    <message>
        <source>None: another size, or other rules</source>
        <translation>无：其他大小或规则</translation>
    </message>
    <message>
        <source>The lights that a press changes</source>
        <translation>按一次会改变的灯</translation>
    </message>
    <message>
        <source>All off</source>
        <translation>全灭</translation>
    </message>
    <message>
        <source>All on</source>
        <translation>全亮</translation>
    </message>
    <message>
        <source>&amp;Preset</source>
        <translation>预设(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;States of a light</source>
        <translation>灯的状态数(&amp;S)</translation>
    </message>
    <message>
        <source>A press &amp;changes</source>
        <translation>按一次改变(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Goal</source>
        <translation>目标(&amp;G)</translation>
    </message>
    <message>
        <source>The dotted lights on</source>
        <translation>点亮带圆点的灯</translation>
    </message>
    <message>
        <source>The circled cell is the button. Click the lights that it changes.</source>
        <translation>圈出的格子是按钮。请点击它会改变的灯。</translation>
    </message>
    <message>
        <source>Discard these rules?</source>
        <translation>放弃这些规则？</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>A&amp;rrows</source>
        <translation>箭头(&amp;R)</translation>
    </message>
    <message>
        <source>Names…</source>
        <translation>名称…</translation>
    </message>
    <message>
        <source>Opposite edges &amp;join</source>
        <translation>对边相连(&amp;J)</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>环</translation>
    </message>
    <message>
        <source>Draw the lights as arrows that turn</source>
        <translation>把灯画成会转动的箭头</translation>
    </message>
    <message>
        <source>All the same</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>Shap&amp;e</source>
        <translation>形状(&amp;E)</translation>
    </message>
    <message>
        <source>May &amp;be pressed</source>
        <translation>可以按(&amp;B)</translation>
    </message>
    <message>
        <source>The wiring, the mask, the holes, the locks or the names that you put in will be lost.</source>
        <translation>你设置的连线、掩码、空洞、锁定或名称将会丢失。</translation>
    </message>
    <message>
        <source>All: %1</source>
        <translation>全部：%1</translation>
    </message>
    <message>
        <source>Itself and its neighbours</source>
        <translation>自身及相邻的灯</translation>
    </message>
    <message>
        <source>Both &amp;ways</source>
        <translation>双向(&amp;W)</translation>
    </message>
    <message>
        <source>Ends s&amp;top</source>
        <translation>到头即止(&amp;T)</translation>
    </message>
    <message>
        <source>Each button can also be turned back</source>
        <translation>每个按钮也可以往回转</translation>
    </message>
    <message>
        <source>No press may take a light past its first or last state</source>
        <translation>按下时不能让灯越过第一个或最后一个状态</translation>
    </message>
</context>
<context>
    <name>lightsout::RulesPreview</name>
    <message>
        <source>Try presses</source>
        <translation>试按</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Pick a button</source>
        <translation>选择按钮</translation>
    </message>
    <message>
        <source>Wire it</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Point at a button to see what it changes. Presses here do not touch your game.</source>
        <translation>指向一个按钮，看看它会改变哪些灯。在这里按不会影响你的游戏。</translation>
    </message>
    <message>
        <source>Click a light to take it out of the board, or a hole to fill it.</source>
        <translation>点击一盏灯把它从棋盘上去掉，或点击空洞把它补上。</translation>
    </message>
    <message>
        <source>Click the button whose wiring you want to change.</source>
        <translation>点击你想更改连线的按钮。</translation>
    </message>
    <message>
        <source>Lit are the lights that the button at %1 changes. Click to add or remove one, and right-click another button to wire that.</source>
        <translation>亮着的是%1的按钮会改变的灯。点击可添加或去掉一盏，右键点击另一个按钮可为它连线。</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Lit are the lamps that lever %1 changes. Click to add or remove one, and click another lever to wire that.</source>
        <translation>亮着的是拉杆 %1 改变的灯。点击可添加或去掉，点击另一根拉杆可为它连线。</translation>
    </message>
    <message>
        <source>Lit are the nodes that %1 changes. Click to add or remove an edge, and right-click another node to go on from there.</source>
        <translation>亮着的是 %1 改变的节点。点击可添加或去掉一条边，右键点击另一节点可从那里继续。</translation>
    </message>
    <message>
        <source>Each click adds one step.</source>
        <translation>每点一次加一步。</translation>
    </message>
    <message>
        <source>Click a light to lock or unlock it. A locked light changes, but cannot be pressed.</source>
        <translation>点击一盏灯来锁定或解锁。锁定的灯会变化，但不能按。</translation>
    </message>
</context>
<context>
    <name>lightsout::RunButton</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>lightsout::SaveDialog</name>
    <message>
        <source>“%1” exists already.</source>
        <translation>“%1”已存在。</translation>
    </message>
    <message>
        <source>If you replace it, what it holds now is lost.</source>
        <translation>如果替换，它现有的内容将会丢失。</translation>
    </message>
    <message>
        <source>Choose &amp;another name…</source>
        <translation>另选名称(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>lightsout::Shapes</name>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Hexagon</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>A hexagon has a side of %L1 to %L2.</source>
        <translation>六边形的边长为 %L1 到 %L2。</translation>
    </message>
    <message>
        <source>The board is not a hexagon, whose rows have lengths such as 3, 4, 5, 4, 3.</source>
        <translation>这个棋盘不是六边形；六边形各行的长度应如 3、4、5、4、3。</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>A cube has a side of %L1 to %L2.</source>
        <translation>立方体的边长为 %L1 到 %L2。</translation>
    </message>
    <message>
        <source>The board is not a cube&apos;s net. That has 3N rows and 4N columns, with # outside the six faces.</source>
        <translation>这个棋盘不是立方体展开图。展开图有 3N 行、4N 列，六个面之外写 #。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Levers and lamps</source>
        <translation>拉杆与灯</translation>
    </message>
    <message>
        <source>hexagon of side %L1</source>
        <translation>边长 %L1 的六边形</translation>
    </message>
    <message>
        <source>cube of side %L1</source>
        <translation>边长 %L1 的立方体</translation>
    </message>
    <message numerus="yes">
        <source>network of %Ln node(s)</source>
        <translation>
            <numerusform>%Ln 个节点的网络</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1控制 %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lever(s)</source>
        <translation>
            <numerusform>%Ln 根拉杆</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lamp(s)</source>
        <translation>
            <numerusform>%Ln 盏灯</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::Sheets</name>
    <message>
        <source>A press changes the light and its neighbours.</source>
        <translation>按一下会改变这盏灯和它的邻居。</translation>
    </message>
    <message>
        <source>No answer was found.</source>
        <translation>没有找到答案。</translation>
    </message>
    <message>
        <source>This puzzle is impossible.</source>
        <translation>这个谜题无解。</translation>
    </message>
    <message>
        <source>%1, in the order of the numbers.</source>
        <translation>%1，按数字顺序。</translation>
    </message>
    <message>
        <source>%1: the marked buttons, in any order.</source>
        <translation>%1：带标记的按钮，顺序任意。</translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>标准 %L1 步</translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation>答案：%1</translation>
    </message>
    <message>
        <source>A lever changes the lamps that it is wired to.</source>
        <translation>拉杆会改变与它相连的灯。</translation>
    </message>
    <message>
        <source>Each change is one step clockwise.</source>
        <translation>每次变化都是顺时针转一格。</translation>
    </message>
    <message>
        <source>Each change adds 1, and after %L1 comes dark.</source>
        <translation>每次变化加 1，%L1 之后是熄灭。</translation>
    </message>
    <message>
        <source>Only a light that is on can be pressed.</source>
        <translation>只能按亮着的灯。</translation>
    </message>
    <message>
        <source>Sides with the same letter join.</source>
        <translation>字母相同的边相接。</translation>
    </message>
    <message>
        <source>Each change is one step on, and nothing may pass an end.</source>
        <translation>每次变化前进一步，并且不能越过尽头。</translation>
    </message>
</context>
<context>
    <name>lightsout::ShellActions</name>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>S&amp;top Searching for the Shortest</source>
        <translation>停止搜索最短解(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Timer</source>
        <translation>计时器(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;System Theme</source>
        <translation>系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言 / Language(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;System Language</source>
        <translation>系统语言(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Lights Out</source>
        <translation>关于 Lights Out(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom O&amp;ut</source>
        <translation>缩小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Fit the Board</source>
        <translation>适合窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Sou&amp;nd</source>
        <translation>声音(&amp;N)</translation>
    </message>
</context>
<context>
    <name>lightsout::SidePanel</name>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
</context>
<context>
    <name>lightsout::SizeFields</name>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s); the limit is %L1 a side.</source>
        <translation>
            <numerusform>%Ln 格；每边上限为 %L1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s); under these rules the limit is %L1.</source>
        <translation>
            <numerusform>%Ln 格；在这些规则下上限为 %L1。</numerusform>
        </translation>
    </message>
    <message>
        <source>S&amp;ide</source>
        <translation>边长(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Nodes</source>
        <translation>节点(&amp;N)</translation>
    </message>
    <message>
        <source>L&amp;amps</source>
        <translation>灯(&amp;A)</translation>
    </message>
    <message>
        <source>Le&amp;vers</source>
        <translation>拉杆(&amp;V)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln light(s).</source>
        <translation>
            <numerusform>%Ln 盏灯。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::SolvePlace</name>
    <message>
        <source>&amp;Change the Rules…</source>
        <translation>更改规则(&amp;C)…</translation>
    </message>
    <message>
        <source>Clear the &amp;Board</source>
        <translation>清空棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fill the Board</source>
        <translation>填满棋盘(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Invert the Board</source>
        <translation>反转棋盘(&amp;I)</translation>
    </message>
    <message>
        <source>Random &amp;Solvable Board</source>
        <translation>随机可解棋盘(&amp;S)</translation>
    </message>
    <message>
        <source>The board cannot be %1.</source>
        <translation>棋盘不能是 %1。</translation>
    </message>
    <message>
        <source>A new puzzle. Undo brings your game back.</source>
        <translation>这是新的谜题。撤销可找回你的游戏。</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>求解</translation>
    </message>
    <message>
        <source>S&amp;olve</source>
        <translation>求解(&amp;O)</translation>
    </message>
    <message>
        <source>Nothing leaves this computer</source>
        <translation>任何内容都不会离开这台电脑</translation>
    </message>
    <message>
        <source>Copy the &amp;Answer</source>
        <translation>复制答案(&amp;A)</translation>
    </message>
    <message>
        <source>Goal: All &amp;Off</source>
        <translation>目标：全灭(&amp;O)</translation>
    </message>
    <message>
        <source>Goal: All O&amp;n</source>
        <translation>目标：全亮(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Goal: All the Same</source>
        <translation>目标：全部相同(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;wap the Board and the Goal</source>
        <translation>交换棋盘与目标(&amp;W)</translation>
    </message>
    <message>
        <source>%1, in this order:</source>
        <translation>%1，按此顺序：</translation>
    </message>
    <message>
        <source>%1, in any order:</source>
        <translation>%1，顺序不限：</translation>
    </message>
    <message>
        <source>Copied the answer</source>
        <translation>已复制答案</translation>
    </message>
    <message>
        <source>Tak&amp;e the Board to Play</source>
        <translation>把棋盘带到“游戏”(&amp;E)</translation>
    </message>
    <message>
        <source>Tak&amp;e the Board to Solve</source>
        <translation>把棋盘带到“求解”(&amp;E)</translation>
    </message>
    <message>
        <source>The screenshot shows the same lights as before</source>
        <translation>截图中的灯与之前相同</translation>
    </message>
    <message>
        <source>&amp;Keep on Top of My Game</source>
        <translation>置于我的游戏之上(&amp;K)</translation>
    </message>
    <message>
        <source>Follow &amp;My Game</source>
        <translation>跟随我的游戏(&amp;M)</translation>
    </message>
</context>
<context>
    <name>lightsout::Stars</name>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lightsout::StartPage</name>
    <message>
        <source>Back to my puzzle ›</source>
        <translation>返回我的谜题 ›</translation>
    </message>
    <message>
        <source>Mark the board in it…</source>
        <translation>在图中标出棋盘…</translation>
    </message>
    <message>
        <source>My games</source>
        <translation>我的游戏</translation>
    </message>
    <message>
        <source>Recent puzzles</source>
        <translation>最近的谜题</translation>
    </message>
    <message>
        <source>Or pick what it looks like</source>
        <translation>或者选择它的样子</translation>
    </message>
    <message>
        <source>Take the board from Play</source>
        <translation>使用“游戏”中的棋盘</translation>
    </message>
    <message>
        <source>Paste (%1)</source>
        <translation>粘贴（%1）</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Known games…</source>
        <translation>已知游戏…</translation>
    </message>
    <message>
        <source>‹ Back</source>
        <translation>‹ 返回</translation>
    </message>
    <message>
        <source>Known games</source>
        <translation>已知游戏</translation>
    </message>
    <message>
        <source>Pick the one that works like yours.</source>
        <translation>选择与你的游戏规则相同的一个。</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>重命名(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>移除(&amp;R)…</translation>
    </message>
    <message>
        <source>Remove “%1”?</source>
        <translation>要移除“%1”吗？</translation>
    </message>
    <message>
        <source>Its rule, its goal and its colours are forgotten.</source>
        <translation>它的规则、目标和颜色将被忘记。</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Rename or remove “%1”</source>
        <translation>重命名或移除“%1”</translation>
    </message>
    <message>
        <source>No board was found in the picture</source>
        <translation>图片中没有找到棋盘</translation>
    </message>
    <message>
        <source>Stuck in another game?</source>
        <translation>在别的游戏里卡住了？</translation>
    </message>
    <message>
        <source>Pick what your puzzle looks like. The picture stays beside it, to copy from.</source>
        <translation>选择你的谜题的样子。图片会留在旁边供你对照。</translation>
    </message>
    <message>
        <source>Show us the puzzle, and get the fewest presses that solve it.</source>
        <translation>把谜题给我们看，就能得到按键最少的解法。</translation>
    </message>
    <message>
        <source>Follow my game</source>
        <translation>跟随我的游戏</translation>
    </message>
    <message>
        <source>We watch your game on the screen, learn its rule, and ring each tile to press.</source>
        <translation>我们观察屏幕上的游戏，学习它的规则，并圈出每个要按的方块。</translation>
    </message>
    <message>
        <source>Or paste or drop a screenshot, or the board as text</source>
        <translation>或者粘贴、拖入一张截图，或文本形式的棋盘</translation>
    </message>
</context>
<context>
    <name>lightsout::StatisticsDialog</name>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Best times without help</source>
        <translation>未用帮助的最佳用时</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Levels passed</source>
        <translation>已过关卡</translation>
    </message>
    <message>
        <source>Stars in the levels</source>
        <translation>关卡星数</translation>
    </message>
    <message>
        <source>Daily puzzles solved</source>
        <translation>已解每日谜题</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>当前连胜</translation>
    </message>
    <message numerus="yes">
        <source>%Ln day(s)</source>
        <translation>
            <numerusform>%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Longest streak</source>
        <translation>最长连胜</translation>
    </message>
    <message>
        <source>None yet. Solve a puzzle of par 2 or more on your own.</source>
        <translation>还没有。请独立解开一个标准步数不少于 2 的谜题。</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
</context>
<context>
    <name>lightsout::StatusLine</name>
    <message>
        <source>Impossible · see why, and repair it</source>
        <translation>无解 · 查看原因并修复</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Cleared, but not passed</source>
        <translation>已清盘，但未过关</translation>
    </message>
    <message>
        <source>The board is at its goal already</source>
        <translation>棋盘已经是目标局面</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message>
        <source>the one that you chose takes %1</source>
        <translation>你选的解需按 %1</translation>
    </message>
    <message>
        <source>searching for the par: %L1% done (Esc stops)</source>
        <translation>正在搜索标准步数：已完成 %L1%（按 Esc 停止）</translation>
    </message>
    <message>
        <source>the shortest takes %1</source>
        <translation>最短解需按 %1</translation>
    </message>
    <message>
        <source>%1 from here, proven shortest</source>
        <translation>还需按 %1，已证明最短</translation>
    </message>
    <message>
        <source>%1 from here, the best found</source>
        <translation>还需按 %1，目前最佳</translation>
    </message>
    <message>
        <source>%1 so far, searching: %L2% done (Esc stops)</source>
        <translation>目前 %1，搜索已完成 %L2%（按 Esc 停止）</translation>
    </message>
    <message>
        <source>%1 so far, searching</source>
        <translation>目前 %1，正在搜索</translation>
    </message>
    <message>
        <source>Impossible · see why</source>
        <translation>无解 · 查看原因</translation>
    </message>
    <message>
        <source>No order of presses was found</source>
        <translation>未找到按键顺序</translation>
    </message>
    <message>
        <source>Looking for an order of presses (Esc stops)</source>
        <translation>正在寻找按压顺序（Esc 停止）</translation>
    </message>
    <message>
        <source>%1 so far, searching (Esc stops)</source>
        <translation>目前 %1，正在搜索（Esc 停止）</translation>
    </message>
    <message>
        <source>%3, %L1 of %L2</source>
        <translation>%3，%L1/%L2</translation>
    </message>
</context>
<context>
    <name>lightsout::StorageReporter</name>
    <message>
        <source>“%1” could not be loaded.</source>
        <translation>无法载入“%1”。</translation>
    </message>
    <message>
        <source>%1

It has been kept as %2. A new file takes its place, without the stars or the game that only this one held.</source>
        <translation>%1

它已被保留为 %2。新文件将取代它，但不包含只存于该文件中的星星或游戏。</translation>
    </message>
    <message>
        <source>Your progress is not being saved.</source>
        <translation>你的进度没有被保存。</translation>
    </message>
    <message>
        <source>%1: %2

The file is left as it is. You can play on, and saving will be tried again as you do.</source>
        <translation>%1：%2

文件保持原样。你可以继续玩，程序会在此期间再次尝试保存。</translation>
    </message>
    <message>
        <source>%1

The file is left as it is. Games that you leave unfinished still wait in Game → Unfinished Games.</source>
        <translation>%1

该文件保持原样。未完成的游戏仍会保存在“游戏 → 未完成的游戏”中。</translation>
    </message>
    <message>
        <source>A pack of levels could not be loaded.</source>
        <translation>无法加载一个关卡包。</translation>
    </message>
    <message>
        <source>%1

Its stars and all other levels are safe. The file is at %2.</source>
        <translation>%1

它的星星和其他所有关卡都安然无恙。文件位于 %2。</translation>
    </message>
    <message>
        <source>The pack that you were making could not be loaded.</source>
        <translation>无法载入你正在制作的关卡包。</translation>
    </message>
    <message>
        <source>%1

It is kept as %2, and a new pack takes its place.</source>
        <translation>%1

它已保留为 %2，并由一个新的关卡包代替。</translation>
    </message>
    <message>
        <source>One of your games in Solve could not be loaded.</source>
        <translation>无法加载你在“求解”中的一个游戏。</translation>
    </message>
    <message>
        <source>%1

The others are safe. The file is at %2.</source>
        <translation>%1

其他游戏不受影响。文件位于 %2。</translation>
    </message>
</context>
<context>
    <name>lightsout::Strip</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Take back the last step</source>
        <translation>撤回上一步</translation>
    </message>
    <message>
        <source>Open in Solve</source>
        <translation>在“求解”中打开</translation>
    </message>
    <message>
        <source>Something else changed</source>
        <translation>变的是别的灯</translation>
    </message>
    <message>
        <source>Say what changed</source>
        <translation>告知变化</translation>
    </message>
    <message>
        <source>It is not won</source>
        <translation>还没有赢</translation>
    </message>
    <message>
        <source>● Watching your screen</source>
        <translation>● 正在观察你的屏幕</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Aim for another colour</source>
        <translation>改以另一种颜色为目标</translation>
    </message>
    <message>
        <source>A new level…</source>
        <translation>新的一关…</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>The next level is followed too.</source>
        <translation>下一关也会继续跟随。</translation>
    </message>
    <message>
        <source>Lost sight of the board</source>
        <translation>看不到棋盘了</translation>
    </message>
    <message>
        <source>Uncover it, and keep this window off it. It is looked for on every screen.</source>
        <translation>请让它露出来，并把这个窗口移开。程序会在所有屏幕上寻找它。</translation>
    </message>
    <message>
        <source>%1, with the thin rings.</source>
        <translation>%1，包括细圆环。</translation>
    </message>
    <message>
        <source>That press helps to find the rule.</source>
        <translation>这一按有助于找出规则。</translation>
    </message>
</context>
<context>
    <name>lightsout::SystemView</name>
    <message>
        <source>The system of equations</source>
        <translation>方程组</translation>
    </message>
    <message>
        <source>row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>col</source>
        <comment>column</comment>
        <translation>列</translation>
    </message>
</context>
<context>
    <name>lightsout::TaskPage</name>
    <message>
        <source>Check my answer</source>
        <translation>检查答案</translation>
    </message>
    <message>
        <source>Another task</source>
        <translation>换一题</translation>
    </message>
    <message>
        <source>‹ The lesson</source>
        <translation>‹ 回到课程</translation>
    </message>
    <message>
        <source>%1: your turn</source>
        <translation>%1：轮到你了</translation>
    </message>
    <message>
        <source>Play “%1”</source>
        <translation>玩“%1”</translation>
    </message>
    <message>
        <source>Right. %1</source>
        <translation>正确。%1</translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation>还不对。%1</translation>
    </message>
    <message>
        <source>All lessons</source>
        <translation>所有课程</translation>
    </message>
    <message>
        <source>▲ Your choice</source>
        <translation>▲ 你的选择</translation>
    </message>
</context>
<context>
    <name>lightsout::Tasks</name>
    <message>
        <source>Finish this chase. Look the last row up, press what the table says in the top row, and chase again.</source>
        <translation>完成这次追灯。查最后一行，按表在第一行按键，再追一次。</translation>
    </message>
    <message>
        <source>Your chase</source>
        <translation>你的追灯</translation>
    </message>
    <message>
        <source>Two chases and one look at the table clear every 5 × 5 that can be solved.</source>
        <translation>追两次、查一次表，就能清空任何有解的 5 × 5。</translation>
    </message>
    <message>
        <source>The chase is not finished: the light at %1 is on. Press below it.</source>
        <translation>还没追完：%1的灯亮着。按它的下方。</translation>
    </message>
    <message>
        <source>Lights are left in the last row, so the top row is not right yet. Look up the row that you have now.</source>
        <translation>最后一行还有灯，说明第一行还不对。查一下你现在的这一行。</translation>
    </message>
    <message>
        <source>Add the two ringed presses to the board in your head. Then set the lights of the sum.</source>
        <translation>在心里把两个带圆环的按法加到棋盘上，再设置和的各盏灯。</translation>
    </message>
    <message>
        <source>The sum</source>
        <translation>和</translation>
    </message>
    <message>
        <source>The board and two presses</source>
        <translation>棋盘和两个按法</translation>
    </message>
    <message>
        <source>Each light is its own little sum, so the order of presses cannot matter.</source>
        <translation>每盏灯都是一个小小的和，所以顺序无关紧要。</translation>
    </message>
    <message>
        <source>At %1, the light and the two presses add up to %2, which is %L3 modulo 2.</source>
        <translation>在%1，灯和两个按法相加是 %2，模 2 等于 %L3。</translation>
    </message>
    <message>
        <source>Mark the levers that put every lamp out. The lamps do not show what your marks do, so work with their equations.</source>
        <translation>标出能熄灭所有灯的拉杆。灯不会显示标记的效果，所以要靠方程来算。</translation>
    </message>
    <message>
        <source>Every lamp&apos;s equation holds.</source>
        <translation>每盏灯的方程都成立。</translation>
    </message>
    <message>
        <source>%1 does not hold: you have marked %L2 of its levers, and that leaves the lamp on.</source>
        <translation>%1 不成立：你标了它的 %L2 个拉杆，这样灯是亮的。</translation>
    </message>
    <message>
        <source>Lamp %1: %2 = %L3</source>
        <translation>灯 %1：%2 = %L3</translation>
    </message>
    <message>
        <source>Find a quiet pattern: presses that leave this board dark. Start in the top row, and chase. A second click takes a press back.</source>
        <translation>找一个静默图案：按完后棋盘仍全灭。从第一行开始，然后追灯。再点一次可以收回。</translation>
    </message>
    <message>
        <source>Your presses, and what they do</source>
        <translation>你的按法及其效果</translation>
    </message>
    <message>
        <source>A pattern needs at least one press.</source>
        <translation>图案至少要有一按。</translation>
    </message>
    <message>
        <source>These presses are not quiet: an odd number of them reach the light at %1.</source>
        <translation>这些按法不是静默的：其中有奇数个影响到%1的灯。</translation>
    </message>
    <message>
        <source>Add these presses to any solution on this board, and you have another.</source>
        <translation>把这些按法加到这个棋盘的任何解上，就得到另一个解。</translation>
    </message>
    <message>
        <source>Every press changes an even number of the framed lights. Click the board that is impossible.</source>
        <translation>每一按都改变偶数盏框出的灯。点击无解的那个棋盘。</translation>
    </message>
    <message>
        <source>Board %L1</source>
        <translation>棋盘 %L1</translation>
    </message>
    <message>
        <source>Choose a board first.</source>
        <translation>请先选一个棋盘。</translation>
    </message>
    <message>
        <source>It has an odd number of framed lights on (%L1), and that can never become 0.</source>
        <translation>它框出的灯有奇数盏亮着（%L1），永远变不成 0。</translation>
    </message>
    <message>
        <source>That board can be solved. It has an even number of framed lights on (%L1).</source>
        <translation>那个棋盘有解。它框出的灯有偶数盏亮着（%L1）。</translation>
    </message>
    <message>
        <source>Your marks</source>
        <translation>你的标记</translation>
    </message>
</context>
<context>
    <name>lightsout::TextDialog</name>
    <message>
        <source>It is only a &amp;title</source>
        <translation>只是标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>The text of the puzzle</source>
        <translation>谜题的文本</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Check the Text</source>
        <translation>检查文本</translation>
    </message>
    <message>
        <source>The puzzle appears here as soon as it can be read.</source>
        <translation>一旦能够读取，谜题就会显示在这里。</translation>
    </message>
    <message>
        <source>Everything is understood.</source>
        <translation>全部内容都已理解。</translation>
    </message>
    <message>
        <source>Open lets you choose.</source>
        <translation>点击“打开”后可以选择。</translation>
    </message>
    <message>
        <source>That leaves out what is marked.</source>
        <translation>这不包括标出的内容。</translation>
    </message>
    <message>
        <source>Leave this &amp;field out</source>
        <translation>略过此字段(&amp;F)</translation>
    </message>
</context>
<context>
    <name>lightsout::Tutor</name>
    <message>
        <source>Press %1.</source>
        <translation>按%1。</translation>
    </message>
    <message numerus="yes">
        <source>Press %1, %Ln time(s).</source>
        <translation>
            <numerusform>按%1，共 %Ln 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>The dashed light above it is on. This press puts it out, and touches nothing else in that row.</source>
        <translation>它上方虚线框中的灯亮着。这一按会把它熄灭，而不影响那一行的其他灯。</translation>
    </message>
    <message>
        <source>The dashed light above it differs from the goal. This press puts it right, and touches nothing else in that row.</source>
        <translation>它上方虚线框中的灯与目标不同。这一按会把它改对，而不影响那一行的其他灯。</translation>
    </message>
    <message>
        <source>The chase left the dashed lights on.</source>
        <translation>追完之后，虚线框中的灯还亮着。</translation>
    </message>
    <message>
        <source>The chase left the dashed lights wrong.</source>
        <translation>追完之后，虚线框中的灯还不对。</translation>
    </message>
    <message>
        <source>The highlighted line of the table gives the top-row presses that cancel them in the next chase.</source>
        <translation>表中高亮的一行给出了首行该按的位置，下一遍追灯时就能把它们抵消。</translation>
    </message>
    <message>
        <source>Each has a rule below. Added up, the rules give the top-row presses that cancel them in the next chase.</source>
        <translation>每盏灯在下面都有一条规则。把规则加起来，就得到首行该按的位置，下一遍追灯时就能把它们抵消。</translation>
    </message>
    <message>
        <source>Press below each light that is on, row by row, and the lights run down into the last row. What is left there tells you what to press in the top row. Then a second chase clears the board.</source>
        <translation>逐行按下每盏亮灯下方的按钮，灯就会被赶到末行。末行剩下的灯会告诉你首行该按哪里。然后再追一遍就能清盘。</translation>
    </message>
    <message>
        <source>Call a light wrong if it differs from the goal. Press below each wrong light, row by row, until only the last row has any. They tell you what to press in the top row. Then a second chase reaches the goal.</source>
        <translation>把与目标不同的灯称为不对的灯。逐行按下每盏不对的灯下方的按钮，直到只有末行还有。它们会告诉你首行该按哪里。然后再追一遍就能达到目标。</translation>
    </message>
    <message>
        <source>That button has had a press too many, and this cancels it.</source>
        <translation>那个按钮多按了一次，这一按把它抵消。</translation>
    </message>
    <message>
        <source>A single row is top row and last row at once, so there is nothing to chase. The look-up below solves it.</source>
        <translation>只有一行时，它既是首行也是末行，所以不用追。查下面的表就能解开。</translation>
    </message>
    <message>
        <source>This chase will finish the board.</source>
        <translation>这一遍追完就能清盘。</translation>
    </message>
    <message>
        <source>This last row is not in the table, so the board is impossible. The table has every last row that any presses can clear.</source>
        <translation>这个末行不在表中，所以棋盘无解。凡是能清除的末行，表里都有。</translation>
    </message>
    <message>
        <source>No presses in the top row lead to this last row. It would not be in a full table, so the board is impossible.</source>
        <translation>首行无论怎么按都得不到这个末行。完整的表里也不会有它，所以棋盘无解。</translation>
    </message>
    <message>
        <source>Done. Chasing clears every board that can be cleared. Here is how it compares with the shortest way.</source>
        <translation>完成了。追灯法能解开所有可解的棋盘。下面是它与最短解的比较。</translation>
    </message>
    <message>
        <source>There is nothing to chase. Start a new puzzle.</source>
        <translation>没有灯可追。请开始新的谜题。</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPage</name>
    <message>
        <source>Watch the solver</source>
        <translation>观察求解器</translation>
    </message>
    <message>
        <source>Its own board</source>
        <translation>它自己的棋盘</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPanel</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>不限速</translation>
    </message>
    <message>
        <source>%L1 a second</source>
        <translation>每秒 %L1</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Let it set the speed</source>
        <translation>自动调速</translation>
    </message>
    <message>
        <source>Stop the race</source>
        <translation>停止比赛</translation>
    </message>
    <message>
        <source>Race them</source>
        <translation>让它们比赛</translation>
    </message>
    <message>
        <source>Back to one method</source>
        <translation>回到单个方法</translation>
    </message>
</context>
<context>
    <name>lightsout::WatchPlace</name>
    <message>
        <source>One &amp;Cycle</source>
        <translation>运行一轮(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加快(&amp;F)</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减慢(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Use a Solution Found</source>
        <translation>使用已找到的解(&amp;U)</translation>
    </message>
    <message>
        <source>Find &amp;Another Solution</source>
        <translation>再找一个解(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Idle Time…</source>
        <translation>空闲时间(&amp;I)…</translation>
    </message>
    <message>
        <source>Idle Time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>Seconds that the annealer rests after a solution
before it looks for another:</source>
        <translation>退火器找到一个解之后，
休息多少秒再找下一个：</translation>
    </message>
    <message>
        <source>Solution %L1</source>
        <translation>解 %L1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>The shortest</source>
        <translation>最短解</translation>
    </message>
    <message>
        <source>Run t&amp;he Annealer</source>
        <translation>运行退火器(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Pause the Annealer</source>
        <translation>暂停退火器(&amp;P)</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>观察</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>观察(&amp;W)</translation>
    </message>
    <message>
        <source>Use solution</source>
        <translation>使用解法</translation>
    </message>
    <message>
        <source>Mark one of the solutions found on the board</source>
        <translation>在棋盘上标出已找到的一个解</translation>
    </message>
    <message>
        <source>Find another</source>
        <translation>再找一个</translation>
    </message>
    <message>
        <source>Watch it at full size</source>
        <translation>以完整大小观察</translation>
    </message>
</context>
<context>
    <name>lightsout::Watching</name>
    <message numerus="yes">
        <source>%L1 → %Ln wrong light(s)</source>
        <translation>
            <numerusform>%L1 → %Ln 盏错灯</numerusform>
        </translation>
    </message>
    <message>
        <source>Stuck, so it pokes: it presses %1, whatever that does.</source>
        <translation>卡住了，于是扰动：不管后果，按下%1。</translation>
    </message>
    <message>
        <source>Worse, so it is taken back.</source>
        <translation>更糟，所以收回。</translation>
    </message>
    <message>
        <source>That is %L1 in a row. At %L2 it is stuck, and pokes the board.</source>
        <translation>已连续 %L1 次。到 %L2 次就算卡住，它会扰动棋盘。</translation>
    </message>
    <message>
        <source>Worse, but kept by chance.</source>
        <translation>更糟，但碰巧保留了。</translation>
    </message>
    <message>
        <source>While it is hot, it takes risks. That lets it climb out of dead ends.</source>
        <translation>温度高时它会冒险，这样就能爬出死胡同。</translation>
    </message>
    <message>
        <source>Better, so it is kept.</source>
        <translation>更好，所以保留。</translation>
    </message>
    <message>
        <source>No worse, so it is kept.</source>
        <translation>没有更糟，所以保留。</translation>
    </message>
    <message>
        <source>Each try is one cycle. The wrong lights are its errors, and it wants none.</source>
        <translation>每次尝试是一轮。错灯就是它的错误数，目标是零。</translation>
    </message>
    <message>
        <source>Cycle %L1: it tries %2, and chases that down</source>
        <translation>第 %L1 轮：尝试%2，并往下追</translation>
    </message>
    <message>
        <source>Cycle %L1: it tries %2</source>
        <translation>第 %L1 轮：尝试%2</translation>
    </message>
    <message>
        <source>First it jumped far from the solution that it has, to find another.</source>
        <translation>它先远远跳离已有的解，好去找另一个。</translation>
    </message>
    <message>
        <source>It looks for another solution after %1 of rest.</source>
        <translation>休息 %1 后它会再找一个解。</translation>
    </message>
    <message>
        <source>That is the only solution.</source>
        <translation>这是唯一的解。</translation>
    </message>
    <message>
        <source>It has found every solution.</source>
        <translation>它已找到所有的解。</translation>
    </message>
    <message>
        <source>Impossible. Fewest errors reached: %L1.</source>
        <translation>无解。达到的最少错误数：%L1。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Searching at a temperature of %L1.</source>
        <translation>正在以温度 %L1 搜索。</translation>
    </message>
    <message>
        <source>Looking for another solution…</source>
        <translation>正在寻找另一个解…</translation>
    </message>
    <message>
        <source>Using single presses: chasing needs a plain grid, the plus and one goal.</source>
        <translation>改用单次按键：追灯需要普通网格、十字图案和唯一目标。</translation>
    </message>
    <message>
        <source>Searching. On this board, chased rows are far faster.</source>
        <translation>正在搜索。在这个棋盘上，逐行追灯要快得多。</translation>
    </message>
    <message>
        <source>Solving its own copy by trial and error…</source>
        <translation>正在自己的副本上试错求解…</translation>
    </message>
    <message>
        <source>Nothing left to solve.</source>
        <translation>已经无需求解。</translation>
    </message>
    <message>
        <source>Waiting, so as not to spoil this puzzle.</source>
        <translation>正在等待，以免泄露答案。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong light(s)</source>
        <translation>
            <numerusform>%Ln 盏错灯</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial and error</source>
        <translation>试错</translation>
    </message>
    <message>
        <source>Cooling</source>
        <translation>冷却</translation>
    </message>
    <message>
        <source>Chased rows</source>
        <translation>逐行追灯</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Single presses, and pokes</source>
        <translation>单次按键，加上扰动</translation>
    </message>
    <message>
        <source>Takes risks early, fewer later</source>
        <translation>先冒险，后谨慎</translation>
    </message>
    <message>
        <source>Guesses the top row only</source>
        <translation>只猜第一行</translation>
    </message>
    <message>
        <source>Pokes, temperature, seed</source>
        <translation>扰动、温度、种子</translation>
    </message>
    <message>
        <source>It chases the lights into the last row. Then it tries presses in the top row only, and chases each down.</source>
        <translation>它先把灯追到最后一行，然后只在第一行尝试，每次都往下追。</translation>
    </message>
    <message>
        <source>It tries a random press. At first it keeps some that do harm, and as it cools it keeps fewer of those.</source>
        <translation>它随机试一按。起初会保留一些有害的，随着冷却越留越少。</translation>
    </message>
    <message>
        <source>It tries a random press, and keeps it unless more lights go wrong. In a dead end, it pokes the board to get out.</source>
        <translation>它随机试一按，只要错灯不增加就保留。走进死胡同时，它会扰动棋盘来脱困。</translation>
    </message>
    <message>
        <source>This board is too large for trial and error, so the annealer rests. The solution shown comes from the exact solver.</source>
        <translation>这个棋盘太大，不适合试错，所以退火器休息。显示的解来自精确求解器。</translation>
    </message>
    <message>
        <source>The annealer finds which buttons to press, but no order for them, so it rests here. The solution shown comes from the exact solver.</source>
        <translation>退火器能找出该按的按钮，却找不出顺序，所以在这里休息。显示的解来自精确求解器。</translation>
    </message>
    <message>
        <source>The annealer turns buttons one way only, and counts every light, so it rests here. The solution shown comes from the exact solver.</source>
        <translation>退火器只能单向转动按钮，并且计入每盏灯，所以在这里休息。显示的解来自精确求解器。</translation>
    </message>
    <message>
        <source>No button changes any light, so the annealer has nothing to try.</source>
        <translation>没有按钮能改变任何灯，退火器无从尝试。</translation>
    </message>
    <message>
        <source>one try</source>
        <translation>1 次尝试</translation>
    </message>
    <message>
        <source>%L1 tries</source>
        <translation>%L1 次尝试</translation>
    </message>
    <message>
        <source>Solved by the first chase, with %1.</source>
        <translation>第一次追灯就解开了，共 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The last %Ln try(s) all made it worse, so this looks like a dead end. A poke jumps out of it, even at a cost, so that other presses can help again.</source>
        <translation>
            <numerusform>最近 %Ln 次尝试都更糟，看来是死胡同。扰动即使付出代价也要跳出去，好让别的按法重新起作用。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, which is worse again</source>
        <translation>%1，又更糟了</translation>
    </message>
    <message>
        <source>The shortest has %L1.</source>
        <translation>最短的是 %L1 次。</translation>
    </message>
    <message>
        <source>Solved its copy after %1, with %2.</source>
        <translation>%1后解开了副本，共 %2。</translation>
    </message>
</context>
<context>
    <name>lightsout::WinBanner</name>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一个谜题</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Next level</source>
        <translation>下一关</translation>
    </message>
    <message>
        <source>To the levels</source>
        <translation>去闯关</translation>
    </message>
    <message>
        <source>Cleared, but too many repeats</source>
        <translation>已清盘，但重复太多</translation>
    </message>
    <message>
        <source>Solved at par</source>
        <translation>以标准步数解开</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message numerus="yes">
        <source>%Ln repeat(s), with %L1 allowed. The marked buttons were pressed too often.</source>
        <translation>
            <numerusform>重复了 %Ln 次，只允许 %L1 次。标出的按钮按得太多了。</numerusform>
        </translation>
    </message>
    <message>
        <source>par %L1</source>
        <translation>标准 %L1 步</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用了帮助</translation>
    </message>
    <message>
        <source>with undo</source>
        <translation>用了撤销</translation>
    </message>
    <message numerus="yes">
        <source>streak: %Ln day(s)</source>
        <translation>
            <numerusform>连胜 %Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>For three stars, reach par without help or undo.</source>
        <translation>想得三颗星，要不用帮助和撤销就达到标准步数。</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>借助帮助解开</translation>
    </message>
    <message>
        <source>not counted for the streak</source>
        <translation>不计入连续天数</translation>
    </message>
    <message>
        <source>Copy the result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Chapter complete: %1</source>
        <translation>完成章节：%1</translation>
    </message>
    <message>
        <source>You have %L1 of this chapter&apos;s %L2 stars.</source>
        <translation>本章共 %L2 颗星，你得到了 %L1 颗。</translation>
    </message>
</context>
<context>
    <name>lightsout::Wording</name>
    <message>
        <source>about %L1 × 10%2</source>
        <translation>约 %L1 × 10%2</translation>
    </message>
    <message>
        <source>%L1 × %L2</source>
        <translation>%L1 × %L2</translation>
    </message>
    <message>
        <source>row %L1, column %L2</source>
        <translation>第 %L1 行第 %L2 列</translation>
    </message>
    <message numerus="yes">
        <source>%L1 press(es)</source>
        <translation>
            <numerusform>%L1 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solution(s)</source>
        <translation>
            <numerusform>%1 个解</numerusform>
        </translation>
    </message>
    <message>
        <source>There are %1 boards, and every one can be solved in exactly one way.</source>
        <translation>共有 %1 种棋盘，每一种都恰好有一个解。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 boards. Of those, %2 can be solved, each in %3 way(s).</source>
        <translation>
            <numerusform>共有 %1 种棋盘。其中 %2 种有解，每种有 %3 个解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %Ln light(s) makes it solvable, and no fewer will do.</source>
        <translation>
            <numerusform>改动 %Ln 盏灯就能使它有解，再少就不行了。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing %Ln light(s) makes it solvable. Fewer might do, but none were found.</source>
        <translation>
            <numerusform>改动 %Ln 盏灯就能使它有解。也许可以更少，但没有找到。</numerusform>
        </translation>
    </message>
    <message>
        <source>the rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>the moves</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>This format leaves out %1.</source>
        <translation>这种格式不包含%1。</translation>
    </message>
    <message>
        <source>the field “%1”</source>
        <translation>字段“%1”</translation>
    </message>
    <message>
        <source>“%2” in line %1</source>
        <translation>第 %1 行的“%2”</translation>
    </message>
    <message>
        <source>“%1” at the end</source>
        <translation>末尾的“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%Ln more</source>
        <translation>
            <numerusform>另外 %Ln 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: %1.</source>
        <translation>已略过：%1。</translation>
    </message>
    <message>
        <source>Read as %1, %2.</source>
        <translation>读取为 %1，%2。</translation>
    </message>
    <message>
        <source>The goal is a picture.</source>
        <translation>目标是一幅图案。</translation>
    </message>
    <message>
        <source>The goal is all off.</source>
        <translation>目标是全部熄灭。</translation>
    </message>
    <message>
        <source>The goal is all on.</source>
        <translation>目标是全部点亮。</translation>
    </message>
    <message>
        <source>The goal is all the same.</source>
        <translation>目标是全部相同。</translation>
    </message>
    <message>
        <source>The goal is all %1.</source>
        <translation>目标是全部为 %1。</translation>
    </message>
    <message>
        <source>Press in this order: %1.</source>
        <translation>按此顺序按：%1。</translation>
    </message>
    <message>
        <source>%1 once</source>
        <translation>%1 一次</translation>
    </message>
    <message>
        <source>%1 twice</source>
        <translation>%1 两次</translation>
    </message>
    <message>
        <source>%1 three times</source>
        <translation>%1 三次</translation>
    </message>
    <message>
        <source>%1 four times</source>
        <translation>%1 四次</translation>
    </message>
    <message>
        <source>%1 five times</source>
        <translation>%1 五次</translation>
    </message>
    <message>
        <source>%1 six times</source>
        <translation>%1 六次</translation>
    </message>
    <message>
        <source>%1 seven times</source>
        <translation>%1 七次</translation>
    </message>
    <message>
        <source>%1 eight times</source>
        <translation>%1 八次</translation>
    </message>
    <message>
        <source>%1 nine times</source>
        <translation>%1 九次</translation>
    </message>
    <message>
        <source>Press %1.</source>
        <translation>按%1。</translation>
    </message>
    <message>
        <source>Press %1 and %2.</source>
        <translation>按 %1，以及 %2。</translation>
    </message>
    <message>
        <source>No order of presses was found before the search stopped. There may still be one.</source>
        <translation>搜索停止前没有找到按键顺序，但仍可能存在。</translation>
    </message>
    <message>
        <source>button %1</source>
        <translation>按钮 %1</translation>
    </message>
    <message>
        <source>Press %1</source>
        <comment>a step</comment>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>the goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>%1, par %L2</source>
        <translation>%1，标准步数 %L2</translation>
    </message>
    <message>
        <source>with help</source>
        <translation>用了帮助</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %Ln day(s)</source>
        <translation>
            <numerusform>连续：%Ln 天</numerusform>
        </translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>还有 %L1 条。</translation>
    </message>
    <message>
        <source>Make every arrow point the same way.</source>
        <translation>让所有箭头指向同一方向。</translation>
    </message>
    <message>
        <source>Make every light the same.</source>
        <translation>让所有灯状态相同。</translation>
    </message>
    <message>
        <source>Bring them all to: %1.</source>
        <translation>全部变为：%1。</translation>
    </message>
    <message>
        <source>Bring each to the mark in its corner, and the rest to: %1.</source>
        <translation>让每一个都与角上的标记一致，其余的变为：%1。</translation>
    </message>
    <message>
        <source>Turn every light off.</source>
        <translation>熄灭所有的灯。</translation>
    </message>
    <message>
        <source>Turn every light on.</source>
        <translation>点亮所有的灯。</translation>
    </message>
    <message>
        <source>Bring every light to 1.</source>
        <translation>把每盏灯都变成 1。</translation>
    </message>
    <message>
        <source>Bring each light to the number in its corner, and the rest to dark.</source>
        <translation>把每盏灯变成它角上的数字，其余的熄灭。</translation>
    </message>
    <message>
        <source>Light the dotted cells, and no others.</source>
        <translation>只点亮带圆点的格子。</translation>
    </message>
    <message>
        <source>replayed after seeing an answer</source>
        <translation>看过答案后重玩</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>%1 向左</translation>
    </message>
    <message>
        <source>%1 right</source>
        <translation>%1 向右</translation>
    </message>
    <message>
        <source>The goal is all at %1.</source>
        <translation>目标是全在%1。</translation>
    </message>
    <message>
        <source>%1 back</source>
        <translation>%1 往回</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1（%2 次）</translation>
    </message>
    <message>
        <source>Push %1</source>
        <comment>a step</comment>
        <translation>推 %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <comment>a step</comment>
        <translation>转 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>推 %Ln 次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %Ln step(s)</source>
        <translation>
            <numerusform>%1，共 %Ln 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Push in this order: %1.</source>
        <translation>按此顺序推：%1。</translation>
    </message>
    <message>
        <source>No order of presses that the rules allow leads to the goal.</source>
        <translation>规则允许的任何按压顺序都到不了目标。</translation>
    </message>
    <message>
        <source>Line up the plates, at any place.</source>
        <translation>把滑板对齐，位置不限。</translation>
    </message>
    <message>
        <source>Bring every plate into the band.</source>
        <translation>把每块滑板都推进色带。</translation>
    </message>
    <message>
        <source>Line up the rings, in any direction.</source>
        <translation>把圆环对齐，方向不限。</translation>
    </message>
    <message>
        <source>Turn each ring to its mark.</source>
        <translation>把每个圆环转到它的标记处。</translation>
    </message>
</context>
<context>
    <name>lightsout::cli::Cli</name>
    <message>
        <source>Cycles: %L1. Pokes: %L2. Seed: %3.</source>
        <translation>轮数：%L1。扰动：%L2。种子：%3。</translation>
    </message>
    <message>
        <source>Not solved when the cycles ran out. Errors: %L1. Fewest reached: %L2.</source>
        <translation>轮数用完时仍未解开。错误数：%L1。最少曾达到：%L2。</translation>
    </message>
    <message>
        <source>The annealer cannot tell whether a board is impossible. The solve command can.</source>
        <translation>退火器无法判断棋盘是否无解，solve 命令可以。</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>已解开，需按 %1。</translation>
    </message>
    <message>
        <source>Annealing:</source>
        <translation>正在退火：</translation>
    </message>
    <message>
        <source>[FILE] [options]</source>
        <translation>[文件] [选项]</translation>
    </message>
    <message>
        <source>single (the default) for single presses, or chased for chased rows.</source>
        <translation>single（默认）表示单次按键，chased 表示逐行追灯。</translation>
    </message>
    <message>
        <source>KIND</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Give up after this many cycles. %1 by default.</source>
        <translation>运行这么多轮后放弃。默认为 %1。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Only one file can be read, and “%1” is a second.</source>
        <translation>只能读取一个文件，而“%1”是第二个。</translation>
    </message>
    <message>
        <source>This command reads no file, but “%1” was given.</source>
        <translation>此命令不读取文件，却给出了“%1”。</translation>
    </message>
    <message>
        <source>--%1 cannot be empty.</source>
        <translation>--%1 不能为空。</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 到 %2 之间的整数</translation>
    </message>
    <message>
        <source>a number of seconds, such as 2.5</source>
        <translation>秒数（例如 2.5）</translation>
    </message>
    <message>
        <source>a width and a height, such as 5x5</source>
        <translation>宽和高（例如 5x5）</translation>
    </message>
    <message>
        <source>--%1 is needed. It takes %2.</source>
        <translation>需要 --%1。它的值应为%2。</translation>
    </message>
    <message>
        <source>--%1 takes %2, not “%3”.</source>
        <translation>--%1 的值应为%2，而不是“%3”。</translation>
    </message>
    <message>
        <source>Print one JSON object a line, the same in every locale.</source>
        <translation>每行输出一个 JSON 对象，不随语言环境变化。</translation>
    </message>
    <message>
        <source>The same seed gives the same result. Random by default.</source>
        <translation>相同的种子给出相同的结果。默认随机。</translation>
    </message>
    <message>
        <source>The board&apos;s size, width first. A preset has one of its own.</source>
        <translation>棋盘大小，宽在前。预设自带大小。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>Press each button marked 1, in any order:</source>
        <translation>以任意顺序按下每个标有 1 的按钮：</translation>
    </message>
    <message>
        <source>Press each button as often as its digit says, in any order:</source>
        <translation>以任意顺序按下每个按钮，次数如其数字所示：</translation>
    </message>
    <message>
        <source>One of %1. Code is a share code, and lightsout a saved game.</source>
        <translation>%1 之一。code 是分享码，lightsout 是存档。</translation>
    </message>
    <message>
        <source>FORMAT</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Create or replace this file, instead of printing.</source>
        <translation>创建或替换此文件，而不是直接输出。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>[FILE] --to FORMAT [options]</source>
        <translation>[文件] --to 格式 [选项]</translation>
    </message>
    <message>
        <source>Write a puzzle in another format.</source>
        <translation>把谜题写成另一种格式。</translation>
    </message>
    <message>
        <source>Give either --par or --grade.</source>
        <translation>请给出 --par 或 --grade 其中之一。</translation>
    </message>
    <message>
        <source>Par %L1, seed %2.</source>
        <translation>标准步数 %L1，种子 %2。</translation>
    </message>
    <message>
        <source>--size WxH (--par N | --grade GRADE) [options]</source>
        <translation>--size WxH (--par N | --grade 难度) [选项]</translation>
    </message>
    <message>
        <source>Make a puzzle whose shortest solution has an exact length.</source>
        <translation>生成最短解恰为指定长度的谜题。</translation>
    </message>
    <message>
        <source>The number of presses in the shortest solution.</source>
        <translation>最短解的按键次数。</translation>
    </message>
    <message>
        <source>easy, medium, hard or expert: a par that suits the size.</source>
        <translation>easy、medium、hard 或 expert：与大小相称的标准步数。</translation>
    </message>
    <message>
        <source>GRADE</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Make this many, each from the next seed.</source>
        <translation>生成这么多个，依次使用下一个种子。</translation>
    </message>
    <message>
        <source>%1 has nullity %L2. That counts its independent quiet patterns: sets of presses that change nothing.</source>
        <translation>%1 的零度为 %L2。这是独立静默图案的个数，静默图案即不改变任何灯的一组按键。</translation>
    </message>
    <message>
        <source>Every quiet pattern is a sum of these:</source>
        <translation>每个静默图案都是下列图案的和：</translation>
    </message>
    <message>
        <source>A table for light chasing is given for classic rules up to %L1 wide.</source>
        <translation>追灯表只对宽度不超过 %L1 的经典规则给出。</translation>
    </message>
    <message>
        <source>One chase clears every solvable board.</source>
        <translation>只追一遍就能解开所有可解的棋盘。</translation>
    </message>
    <message>
        <source>The last row after a chase, and what to press in the top row before chasing again:</source>
        <translation>追一遍之后的末行，以及再追之前首行该按的位置：</translation>
    </message>
    <message>
        <source>--size WxH [options]</source>
        <translation>--size WxH [选项]</translation>
    </message>
    <message>
        <source>Give a board&apos;s nullity, its quiet patterns and its table for light chasing.</source>
        <translation>给出棋盘的零度、静默图案和追灯表。</translation>
    </message>
    <message>
        <source>Leave the rule options out, or convert it to text first.</source>
        <translation>请去掉规则选项，或先把它转换成文本。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>a symbol that stands for a light, such as O or X</source>
        <translation>表示灯的符号（例如 O 或 X）</translation>
    </message>
    <message>
        <source>%1: Its holes are not those of the board.</source>
        <translation>%1：它的空洞与棋盘的不同。</translation>
    </message>
    <message>
        <source>The board&apos;s size, width first, where the input leaves it open.</source>
        <translation>棋盘大小，宽在前，用于输入无法确定大小时。</translation>
    </message>
    <message>
        <source>The symbol that is on, where the input leaves it open.</source>
        <translation>表示亮的符号，用于输入无法确定时。</translation>
    </message>
    <message>
        <source>SYMBOL</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The board and --target cannot both come from standard input.</source>
        <translation>棋盘和 --target 不能都来自标准输入。</translation>
    </message>
    <message>
        <source>%L1 s, about %L2% done</source>
        <translation>%L1 秒，约完成 %L2%</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%1 %2. Ctrl+C gives the best so far.</source>
        <translation>%1%2。按 Ctrl+C 给出目前最佳结果。</translation>
    </message>
    <message>
        <source>Usage: lightsout-cli COMMAND [FILE] [options]</source>
        <translation>用法：lightsout-cli 命令 [文件] [选项]</translation>
    </message>
    <message>
        <source>Usage: lightsout-cli %1 %2</source>
        <translation>用法：lightsout-cli %1 %2</translation>
    </message>
    <message>
        <source>No command was given. --help lists them.</source>
        <translation>没有给出命令。--help 会列出所有命令。</translation>
    </message>
    <message>
        <source>“%1” is not a command. --help lists them.</source>
        <translation>“%1”不是命令。--help 会列出所有命令。</translation>
    </message>
    <message>
        <source>There is not enough memory for a board of this size.</source>
        <translation>内存不足，无法处理这么大的棋盘。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Opposite edges join.</source>
        <translation>对边相连。</translation>
    </message>
    <message>
        <source>What a press changes: %1, or a mask around the button such as 110/010/100.</source>
        <translation>按一次会改变什么：%1，或以按钮为中心的图案，例如 110/010/100。</translation>
    </message>
    <message>
        <source>one of %1, or a mask of 0 and 1 with odd sides and at least one 1, such as 110/010/100</source>
        <translation>%1 之一，或由 0 和 1 组成、边长为奇数且至少含一个 1 的图案（例如 110/010/100）</translation>
    </message>
    <message>
        <source>This preset is wired for %1 only.</source>
        <translation>这个预设的连线只适用于 %1。</translation>
    </message>
    <message>
        <source>The search was interrupted. This is the best so far.</source>
        <translation>搜索被中断。这是目前最佳的结果。</translation>
    </message>
    <message>
        <source>The time ran out. A longer --time-limit may find a shorter solution, or prove this one.</source>
        <translation>时间已用完。更长的 --time-limit 也许能找到更短的解，或证明这个解最短。</translation>
    </message>
    <message>
        <source>This board has too many solutions for one to be proven shortest.</source>
        <translation>这个棋盘的解太多，无法证明哪一个最短。</translation>
    </message>
    <message>
        <source>A PBM file holds one board, so it cannot be the --output of --each.</source>
        <translation>PBM 文件只能容纳一个棋盘，所以不能作为 --each 的 --output。</translation>
    </message>
    <message>
        <source>%1: Its folder does not exist.</source>
        <translation>%1：所在的文件夹不存在。</translation>
    </message>
    <message>
        <source>%1 Use --output FILE.pbm.</source>
        <translation>%1请使用 --output 文件.pbm。</translation>
    </message>
    <message>
        <source>Looking for the smallest repair:</source>
        <translation>正在寻找最小的修复：</translation>
    </message>
    <message>
        <source>Looking for the shortest solution:</source>
        <translation>正在寻找最短解：</translation>
    </message>
    <message>
        <source>Impossible, so there are no presses to write.</source>
        <translation>无解，所以没有可写入的按键。</translation>
    </message>
    <message>
        <source>Impossible. Every press changes an even number of the lights marked 1, and an odd number of them are wrong:</source>
        <translation>无解。每按一次都会改变偶数盏标有 1 的灯，而其中不对的有奇数盏：</translation>
    </message>
    <message>
        <source>Impossible. Add up the lights, each as often as shown here. Modulo %L1 no press changes that sum, and it is not the goal&apos;s:</source>
        <translation>无解。把各盏灯按下面所示的倍数加起来。在模 %L1 下，任何按键都不会改变这个和，而它与目标的和不同：</translation>
    </message>
    <message>
        <source>Add this to the board:</source>
        <translation>把这个加到棋盘上：</translation>
    </message>
    <message>
        <source>Already solved: there is nothing to press.</source>
        <translation>已经解开了：不需要按任何按钮。</translation>
    </message>
    <message>
        <source>Solvable in %1, proven shortest (%2).</source>
        <translation>有解，需按 %1，已证明最短（%2）。</translation>
    </message>
    <message>
        <source>Solvable in %1, not proven shortest (%2).</source>
        <translation>有解，需按 %1，未证明最短（%2）。</translation>
    </message>
    <message>
        <source>Solve the board of this size with every light on, instead of a file.</source>
        <translation>不读取文件，而是求解这个大小的全亮棋盘。</translation>
    </message>
    <message>
        <source>Skip the search for the shortest.</source>
        <translation>跳过对最短解的搜索。</translation>
    </message>
    <message>
        <source>After this long, give the best solution so far. %1 by default.</source>
        <translation>超过这个时间就给出目前最佳的解。默认为 %1。</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>The input holds many boards: one a line, or blocks between blank lines.</source>
        <translation>输入包含多个棋盘：每行一个，或以空行分隔。</translation>
    </message>
    <message>
        <source>Find the shortest solution, or prove that there is none.</source>
        <translation>找出最短解，或证明无解。</translation>
    </message>
    <message>
        <source>The annealer finds which buttons to press, but no order for them. Use the solve command.</source>
        <translation>退火器能找出该按哪些按钮，却找不出顺序。请使用 solve 命令。</translation>
    </message>
    <message>
        <source>--moves chased needs the plus pattern on a plain grid, without wrap or holes, and one goal.</source>
        <translation>--moves chased 需要普通网格上的十字图案，不能有相连的边缘或空洞，且目标唯一。</translation>
    </message>
    <message>
        <source>The rules and the goal of a known game: %1. The options below adjust it.</source>
        <translation>已知游戏的规则和目标：%1。下面的选项可对它调整。</translation>
    </message>
    <message>
        <source>hexagon or cube, in place of a grid. --size N gives its side.</source>
        <translation>用 hexagon 或 cube 代替网格。--size N 给出边长。</translation>
    </message>
    <message>
        <source>SHAPE</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>any, lit (only a light that is on can be pressed) or alternate (a lit one, then a dark one).</source>
        <translation>any、lit（只能按亮着的灯）或 alternate（先亮后灭，交替进行）。</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Lights that cannot be pressed, such as r1c1,r2c3.</source>
        <translation>不能按的灯，如 r1c1,r2c3。</translation>
    </message>
    <message>
        <source>LIGHTS</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>a whole number from 2 to %1, or as many different names between commas</source>
        <translation>2 到 %1 的整数，或同样多个用逗号分隔的不同名称</translation>
    </message>
    <message>
        <source>These figures are for one fixed goal, and presses in any order.</source>
        <translation>这些数字是就一个固定目标、按键顺序不限而言的。</translation>
    </message>
    <message>
        <source>Impossible. Add up the lights, each as often as shown here. Modulo %L1 no press changes that sum. It is 0 when all are the same, and it is not 0 now:</source>
        <translation>无解。把各盏灯按下面所示的倍数加起来。在模 %L1 下，任何按键都不会改变这个和。全部相同时它是 0，而现在不是：</translation>
    </message>
    <message>
        <source>Impossible. Every press changes an even number of these lights, and an odd number of them are wrong:</source>
        <translation>无解。每次按键都改变这些灯中的偶数盏，而其中有奇数盏不对：</translation>
    </message>
    <message>
        <source>Solvable in %1, proven shortest.</source>
        <translation>有解，需按 %1，已证明最短。</translation>
    </message>
    <message>
        <source>Solvable in %1, not proven shortest.</source>
        <translation>有解，需按 %1，未证明最短。</translation>
    </message>
    <message>
        <source>They all end as: %1.</source>
        <translation>最终全部为：%1。</translation>
    </message>
    <message>
        <source>A longer --time-limit may settle it.</source>
        <translation>更长的 --time-limit 也许能得出结论。</translation>
    </message>
    <message>
        <source>Impossible.</source>
        <translation>无解。</translation>
    </message>
    <message>
        <source>Change these:</source>
        <translation>改变这些：</translation>
    </message>
    <message>
        <source>This board is too large for an order to be proven shortest.</source>
        <translation>这个棋盘太大，无法证明某个顺序最短。</translation>
    </message>
    <message>
        <source>A puzzle may also be written in words, such as:</source>
        <translation>谜题也可以用文字描述，例如：</translation>
    </message>
    <message>
        <source>a number from 0 up, such as 0.8</source>
        <translation>不小于 0 的数，如 0.8</translation>
    </message>
    <message>
        <source>a factor from 0 to 1, such as 0.9999</source>
        <translation>0 到 1 之间的系数，如 0.9999</translation>
    </message>
    <message>
        <source>Solve by trial and error, as the window does in Watch.</source>
        <translation>像窗口中的“观察”那样，通过试错求解。</translation>
    </message>
    <message>
        <source>Poke after this many discarded moves in a row, or with 0 never. %1 by default.</source>
        <translation>连续舍弃这么多步后扰动；为 0 则从不扰动。默认为 %1。</translation>
    </message>
    <message>
        <source>The random moves in a poke. %1 by default.</source>
        <translation>一次扰动中的随机步数。默认为 %1。</translation>
    </message>
    <message>
        <source>Keep a move that adds d errors with the chance e^(-d/T). 0 by default.</source>
        <translation>以 e^(-d/T) 的概率保留增加 d 个错误的一步。默认为 0。</translation>
    </message>
    <message>
        <source>Multiply the temperature by this after each cycle. 1 by default.</source>
        <translation>每个循环之后将温度乘以此数。默认为 1。</translation>
    </message>
    <message>
        <source>A picture can be neither the --target nor the input of --each.</source>
        <translation>图片既不能作为 --target，也不能作为 --each 的输入。</translation>
    </message>
    <message>
        <source>--%1 is for pictures, and the input is none.</source>
        <translation>--%1 用于图片，而输入不是图片。</translation>
    </message>
    <message>
        <source>FILE is a board or a screenshot in any format that the game opens; - or none is
standard input. Every command has --help.
Exit codes: 0 done, 1 no solution, 2 bad input.</source>
        <translation>文件可以是游戏能打开的任何格式的棋盘或截图；- 或省略表示标准输入。
每个命令都有 --help。
退出码：0 完成，1 无解，2 输入有误。</translation>
    </message>
    <message>
        <source>X0,Y0,X1,Y1 for the board&apos;s top left and bottom right in pixels, or eight numbers for its four corners, clockwise from the top left</source>
        <translation>以像素表示棋盘左上角和右下角的 X0,Y0,X1,Y1，或从左上角起顺时针表示四个角的八个数</translation>
    </message>
    <message>
        <source>--corners reaches outside the picture, which has %1 × %2 pixels.</source>
        <translation>--corners 超出了图片范围，图片为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>--on is for text. In a picture, --order names a light that is off.</source>
        <translation>--on 用于文本。对于图片，请用 --order 指出一盏熄灭的灯。</translation>
    </message>
    <message>
        <source>Only a grid or a hexagon can be read from a picture.</source>
        <translation>从图片中只能读取网格或六边形。</translation>
    </message>
    <message>
        <source>A board in a picture may have up to %1 rows and columns.</source>
        <translation>图片中的棋盘最多可有 %1 行和列。</translation>
    </message>
    <message>
        <source>In a picture: the board&apos;s outer edge, in pixels. Eight numbers give four corners, clockwise from the top left.</source>
        <translation>用于图片：棋盘的外边缘，以像素计。八个数表示四个角，从左上角起顺时针。</translation>
    </message>
    <message>
        <source>In a picture: go on with the best reading even if it is unsure, or the order of more than two looks is unknown.</source>
        <translation>用于图片：即使不确定，或两种以上外观的顺序未知，也按最佳识别结果继续。</translation>
    </message>
    <message>
        <source>Help it with --corners, --size, --states and --order, or accept its best reading with --guess.</source>
        <translation>请用 --corners、--size、--states 和 --order 提供帮助，或用 --guess 接受最佳识别结果。</translation>
    </message>
    <message>
        <source>No board was found in the picture. Give its --corners and --size, and if need be --states and --order; there is nothing to --guess.</source>
        <translation>图片中没有找到棋盘。请给出 --corners 和 --size，必要时再给出 --states 和 --order；--guess 无从猜起。</translation>
    </message>
    <message>
        <source>The picture shows these looks, but not the order in which a press goes through them: %1.</source>
        <translation>图片显示了以下外观，但看不出按下时的变化顺序：%1。</translation>
    </message>
    <message>
        <source>The picture may show a board of %1, but that is unsure.</source>
        <translation>图片中可能是 %1 的棋盘，但不确定。</translation>
    </message>
    <message>
        <source>All lights in the picture look the same.</source>
        <translation>图片中所有的灯看起来都一样。</translation>
    </message>
    <message>
        <source>These lights are doubtful: %1.</source>
        <translation>这些灯不确定：%1。</translation>
    </message>
    <message>
        <source>In the picture, %1 was taken as off and %2 as on.</source>
        <translation>图片中，%1 视为熄灭，%2 视为点亮。</translation>
    </message>
    <message>
        <source>In the picture, %1 was taken as off, and then come: %2.</source>
        <translation>图片中，%1 视为熄灭，之后依次是：%2。</translation>
    </message>
    <message>
        <source>Cells in %1 are holes.</source>
        <translation>%1 的格子是空位。</translation>
    </message>
    <message>
        <source>That order is a guess.</source>
        <translation>这个顺序是猜测的。</translation>
    </message>
    <message>
        <source>Write the presses to this file: as binary PBM for .pbm, marked on the input picture for .png or .jpg, and as text otherwise.</source>
        <translation>把按法写入此文件：.pbm 为二进制 PBM，.png 或 .jpg 为标记在输入图片上，其他为文本。</translation>
    </message>
    <message>
        <source>A hexagon in a picture needs both --corners and --size.</source>
        <translation>图片中的六边形需要 --corners 和 --size。</translation>
    </message>
    <message>
        <source>In a picture: one light or colour of each state, from state 0, such as r1c1,r2c3. With two states, one is enough. Any other look is a hole.</source>
        <translation>用于图片：从状态 0 起，每种状态各一盏灯，如 r1c1,r2c3。只有两种状态时一盏即可。其他外观都是空位。</translation>
    </message>
    <message>
        <source>List them with --order, leaving out any that is only a hole, or let it --guess.</source>
        <translation>请用 --order 列出它们（只是空位的不要列出），或用 --guess 让程序猜测。</translation>
    </message>
    <message>
        <source>The lights may have another number of looks than %1, such as one for holes.</source>
        <translation>灯的外观可能不是 %1 种，例如还有表示空位的外观。</translation>
    </message>
    <message>
        <source>%1: That file holds the puzzle, and would be lost. Give the --output another name.</source>
        <translation>%1：该文件存有谜题，会因此丢失。请为 --output 另取一个名字。</translation>
    </message>
    <message>
        <source>Pass over the lines and JSON fields that are not understood, as titles are.</source>
        <translation>像略过标题一样略过无法理解的行和 JSON 字段。</translation>
    </message>
    <message>
        <source>Take a screenshot of all of it. If this is all, give its --size.</source>
        <translation>请截取完整的棋盘。如果这就是全部，请用 --size 指定大小。</translation>
    </message>
    <message>
        <source>The board looks cut off by the picture&apos;s edge, so it may be larger than %1.</source>
        <translation>棋盘似乎被图片边缘截断了，所以它可能大于 %1。</translation>
    </message>
    <message>
        <source>%1: The presses would replace that saved game or pack. Give the --output another name.</source>
        <translation>%1：按法会覆盖该存档或关卡包。请为 --output 另取一个名字。</translation>
    </message>
    <message>
        <source>If the goal is all %1:</source>
        <translation>如果目标是全部为%1：</translation>
    </message>
    <message>
        <source>If %1 is off:</source>
        <translation>如果%1表示熄灭：</translation>
    </message>
    <message>
        <source>A picture does not show which colour wins, so there is an answer for each.</source>
        <translation>图片看不出哪种颜色获胜，所以每种颜色各有一个答案。</translation>
    </message>
    <message>
        <source>The marked picture has the first on the left, and the second on the right.</source>
        <translation>标记后的图片中，左边是第一个，右边是第二个。</translation>
    </message>
    <message>
        <source>The file has the presses of the first. --order chooses the colour.</source>
        <translation>文件中是第一个答案的按法。可用 --order 选择颜色。</translation>
    </message>
    <message>
        <source>%1: It was saved in Solve while its rule, its goal or its board was only assumed. Go on with it in the window, or accept the assumptions with --ignore-unread.</source>
        <translation>%1：它在“求解”中保存时，规则、目标或棋盘还只是假设。请在窗口中继续，或用 --ignore-unread 接受这些假设。</translation>
    </message>
    <message>
        <source>Nothing in the picture is plainly a board.</source>
        <translation>图片中没有明显是棋盘的东西。</translation>
    </message>
    <message>
        <source>The annealer turns buttons one way only, and counts every light. Use the solve command.</source>
        <translation>退火器只朝一个方向转动按钮，并且计入每一盏灯。请使用 solve 命令。</translation>
    </message>
    <message>
        <source>How many states a light has, from 2 to 36, or their names in the order of a press, such as up,right,down,left or 1,2,3,4.</source>
        <translation>一盏灯有几种状态（2 到 36），或按按键顺序列出的状态名，如 up,right,down,left 或 1,2,3,4。</translation>
    </message>
    <message>
        <source>one, or both: each button can also be turned back.</source>
        <translation>one 或 both：每个按钮也可以往回转。</translation>
    </message>
    <message>
        <source>wrap, or stop: no press may take a light past its first or last state.</source>
        <translation>wrap 或 stop：按下时不能让灯越过第一个或最后一个状态。</translation>
    </message>
    <message>
        <source>These figures need values that go round, so they do not hold for --ends stop.</source>
        <translation>这些数字要求数值循环，所以不适用于 --ends stop。</translation>
    </message>
    <message>
        <source>The goal: off, on, same (all in any one state), or a file with a board, where ? is any value. By default it is the goal of a saved game or a preset, or else off.</source>
        <translation>目标：off、on、same（全部处于任意同一状态），或一个棋盘文件，其中 ? 表示任意值。默认是存档或预设的目标，否则为 off。</translation>
    </message>
    <message>
        <source>--no-guessing needs --grade, and takes no --par.</source>
        <translation>--no-guessing 需要 --grade，且不能与 --par 同用。</translation>
    </message>
    <message>
        <source>Lock a few buttons, so that every press can be reasoned out.</source>
        <translation>锁定几个按钮，使每一按都能推出来。</translation>
    </message>
</context>
</TS>
