<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Glance</name>
    <message numerus="yes">
        <source>%n request(s) wait for your answer.</source>
        <translation>
            <numerusform>%n request waits for your answer.</numerusform>
            <numerusform>%n requests wait for your answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n running</source>
        <translation>
            <numerusform>%n running</numerusform>
            <numerusform>%n running</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n queued</numerusform>
            <numerusform>%n queued</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::Application</name>
    <message numerus="yes">
        <source>%n task(s) not finished yet.</source>
        <translation>
            <numerusform>%n task is not finished yet.</numerusform>
            <numerusform>%n tasks are not finished yet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::BoardCard</name>
    <message numerus="yes">
        <source>%n runtime(s) on this machine</source>
        <translation>
            <numerusform>%n runtime on this machine</numerusform>
            <numerusform>%n runtimes on this machine</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n queued</numerusform>
            <numerusform>%n queued</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) to deliver</source>
        <translation>
            <numerusform>%n result to deliver</numerusform>
            <numerusform>%n results to deliver</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The board will never get %n result(s) still to deliver. You can still read them here.</source>
        <translation>
            <numerusform>The board will never get %n result that is still to deliver. You can still read it here.</numerusform>
            <numerusform>The board will never get %n results that are still to deliver. You can still read them here.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::ChangesView</name>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n commit</numerusform>
            <numerusform>%n commits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::Notifier</name>
    <message numerus="yes">
        <source>%n task(s) went wrong</source>
        <translation>
            <numerusform>%n task went wrong</numerusform>
            <numerusform>%n tasks went wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) finished</source>
        <translation>
            <numerusform>%n task finished</numerusform>
            <numerusform>%n tasks finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::RunActions</name>
    <message numerus="yes">
        <source>%n commit(s) that no other branch has</source>
        <translation>
            <numerusform>%n commit that no other branch has</numerusform>
            <numerusform>%n commits that no other branch has</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>uncommitted changes to %n file(s): %1</source>
        <translation>
            <numerusform>uncommitted changes to %n file: %1</numerusform>
            <numerusform>uncommitted changes to %n files: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::RuntimePanel</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::Tray</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
</TS>
