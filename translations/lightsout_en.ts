<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>lightsout::Wording</name>
    <message numerus="yes">
        <source>This row has %Ln light(s), but the first row has %L1.</source>
        <translation>
            <numerusform>This row has %Ln light, but the first row has %L1.</numerusform>
            <numerusform>This row has %Ln lights, but the first row has %L1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file is damaged: row %L1 of “%2” should be %Ln digit(s), each 0 or 1.</source>
        <translation>
            <numerusform>The file is damaged: row %L1 of “%2” should be %Ln digit, each 0 or 1.</numerusform>
            <numerusform>The file is damaged: row %L1 of “%2” should be %Ln digits, each 0 or 1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln press(es)</source>
        <translation>
            <numerusform>%Ln press</numerusform>
            <numerusform>%Ln presses</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solution(s)</source>
        <translation>
            <numerusform>%1 solution</numerusform>
            <numerusform>%1 solutions</numerusform>
        </translation>
    </message>
</context>
</TS>
