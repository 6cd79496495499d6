; Installs Hostler for this user, as versions\VERSION and a junction `current`. One that is running follows by itself.

Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
AllowSkipFiles off
Name Hostler
OutFile "${OUTPUT}"

!include LogicLib.nsh
!include WinMessages.nsh
!include WordFunc.nsh

!define RUN_KEY "Software\Microsoft\Windows\CurrentVersion\Run"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Hostler"
; There is no choice of folder, because the uninstaller removes all of it.
!define FOLDER "$LOCALAPPDATA\Programs\Hostler"
!define PROGRAMS "$INSTDIR\current\bin"
; The folder on PATH has only a forwarder. With the real one there, every program would find our libraries.
!define COMMANDS "$INSTDIR\bin"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${PROGRAMS}\hostler-tray.exe"
!include MUI2.nsh
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Takes our folder out of the user's PATH, and appends ADDITION. A PATH that NSIS would cut short is left alone.
!macro ChangePath ADDITION
    ; RRF_RT_ANY | RRF_NOEXPAND, with no buffer: only the size in bytes.
    System::Call 'advapi32::RegGetValueW(p -2147483647, w "Environment", w "Path", i 0x1000FFFF, p 0, p 0, *i 0 r0)'
    StrLen $1 ";${COMMANDS};;"
    IntOp $0 $0 / 2
    IntOp $0 $0 + $1
    ${If} $0 >= ${NSIS_MAX_STRLEN}
        MessageBox MB_OK "Your PATH is too long to be changed from here. Hostler's command is in ${COMMANDS}." /SD IDOK
    ${Else}
        ReadRegStr $0 HKCU Environment Path
        ${WordReplace} ";$0;" ";${COMMANDS};" ";" "+" $0
        StrCpy $0 $0 -1 1
        ${If} $0 != ""
        ${AndIf} "${ADDITION}" != ""
            StrCpy $0 "$0;"
        ${EndIf}
        WriteRegExpandStr HKCU Environment Path "$0${ADDITION}"
        SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
    ${EndIf}
!macroend

; Makes `current` a junction to this version, or points the one that is there at it, in one step. $0 is 0 on failure.
Function SwitchCurrent
    CreateDirectory "$INSTDIR\current"
    ; GENERIC_WRITE, shared with all; OPEN_EXISTING; FILE_FLAG_BACKUP_SEMANTICS | FILE_FLAG_OPEN_REPARSE_POINT
    System::Call 'kernel32::CreateFileW(w "$INSTDIR\current", i 0x40000000, i 7, p 0, i 3, i 0x02200000, p 0) p .r1'

    ; A REPARSE_DATA_BUFFER for a mount point: 16 bytes, then the kernel's name and the one to show, each with a zero.
    StrCpy $R0 "$INSTDIR\versions\${VERSION}"
    StrCpy $R1 "\??\$R0"
    StrLen $2 $R1
    StrLen $3 $R0
    IntOp $4 $2 * 2
    IntOp $5 $3 * 2
    IntOp $2 $2 + 1
    IntOp $3 $3 + 1
    IntOp $6 $4 + 2
    IntOp $7 $4 + $5
    IntOp $7 $7 + 12
    IntOp $8 $7 + 8
    System::Call '*(&i4 0xA0000003, &i2 r7, &i2 0, &i2 0, &i2 r4, &i2 r6, &i2 r5, &w$2 R1, &w$3 R0) p .r9'
    ; FSCTL_SET_REPARSE_POINT
    System::Call 'kernel32::DeviceIoControl(p r1, i 0x900A4, p r9, i r8, p 0, i 0, *i 0, p 0) i .r0'
    System::Free $9
    System::Call 'kernel32::CloseHandle(p r1)'
FunctionEnd

Function AddCommand
    CreateDirectory "${COMMANDS}"
    ; It fails while the forwarder is running, which does no harm: any version of it serves.
    CopyFiles /SILENT "${PROGRAMS}\hostler-link.exe" "${COMMANDS}\hostler.exe"
    ; The forwarder reads UTF-8, which FileWrite cannot write.
    StrCpy $1 "${PROGRAMS}\hostler.exe"
    System::Alloc 4096
    Pop $2
    System::Call 'kernel32::WideCharToMultiByte(i 65001, i 0, w r1, i -1, p r2, i 4096, p 0, p 0) i .r3'
    IntOp $3 $3 - 1
    FileOpen $0 "${COMMANDS}\hostler.exe.target" w
    System::Call 'kernel32::WriteFile(p r0, p r2, i r3, *i 0, p 0)'
    FileClose $0
    System::Free $2
    !insertmacro ChangePath "${COMMANDS}"
FunctionEnd

Section
    StrCpy $INSTDIR "${FOLDER}"
    ; This version may be there already, and running.
    SetOverwrite ifdiff
    SetOutPath "$INSTDIR\versions\${VERSION}"
    File /r "${STAGE}\*"
    ; The shortcut and the tray get this as their working folder, which must outlast the version.
    SetOutPath $PROFILE

    Call SwitchCurrent
    ${If} $0 = 0
        ; A junction that stayed as it was leads to another version, which must not be written to.
        System::Call 'kernel32::GetFileAttributesW(w "$INSTDIR\current") i .r0'
        IntOp $0 $0 & 0x400
        ${If} $0 <> 0
            Abort "Cannot point $INSTDIR\current at the new version."
        ${EndIf}
        DetailPrint "This drive has no junctions, so Hostler is copied, and cannot update itself."
        ClearErrors
        CopyFiles /SILENT "$INSTDIR\versions\${VERSION}\*" "$INSTDIR\current"
        ${If} ${Errors}
            Abort "Cannot write to $INSTDIR\current. Quit Hostler, and try again."
        ${EndIf}
    ${EndIf}

    Call AddCommand
    CreateShortcut "$SMPROGRAMS\Hostler.lnk" "${PROGRAMS}\hostler-tray.exe" "" "$INSTDIR\current\share\hostler\hostler.ico"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Hostler
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\current\share\hostler\hostler.ico"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; An engine that was left without its keeper program would go on taking tasks, and fail each.
!macro Retire NAME
    nsExec::Exec /TIMEOUT=60000 '"${PROGRAMS}\hostler.exe" --profile "${NAME}" daemon autostart disable'
    Pop $9
    nsExec::Exec /TIMEOUT=60000 '"${PROGRAMS}\hostler.exe" --profile "${NAME}" daemon stop'
    Pop $9
!macroend

Function un.RetireProfiles
    !insertmacro Retire default
    ReadEnvStr $0 HOSTLER_HOME
    ${IfThen} $0 == "" ${|} StrCpy $0 "$PROFILE\.hostler" ${|}
    FindFirst $1 $2 "$0\profiles\*"
    ${DoWhile} $2 != ""
        ${If} $2 != "."
        ${AndIf} $2 != ".."
            !insertmacro Retire $2
        ${EndIf}
        FindNext $1 $2
    ${Loop}
    FindClose $1
FunctionEnd

; For the entries of other home folders, and for a Hostler that does not start.
Function un.RemoveRunValues
    StrCpy $0 0
    ${Do}
        ClearErrors
        EnumRegValue $1 HKCU "${RUN_KEY}" $0
        ${IfThen} ${Errors} ${|} ${Break} ${|}
        ReadRegStr $2 HKCU "${RUN_KEY}" $1
        ${WordReplace} $2 "$INSTDIR\" "" "+" $3
        ClearErrors
        ${IfThen} $3 != $2 ${|} DeleteRegValue HKCU "${RUN_KEY}" $1 ${|}
        ; The next value takes the place of one that is deleted.
        ${If} ${Errors}
        ${OrIf} $3 == $2
            IntOp $0 $0 + 1
        ${EndIf}
    ${Loop}
FunctionEnd

Section Uninstall
    StrCpy $INSTDIR "${FOLDER}"
    Call un.RetireProfiles
    Call un.RemoveRunValues

    ; First the junction alone, which RMDir /r would follow.
    RMDir "$INSTDIR\current"
    ${Do}
        RMDir /r "$INSTDIR\current"
        RMDir /r "$INSTDIR\versions"
        ${IfNot} ${FileExists} "$INSTDIR\current"
        ${AndIfNot} ${FileExists} "$INSTDIR\versions"
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL "Hostler is still running. Quit it in the tray." /SD IDCANCEL IDRETRY`
            Abort "Hostler is still running. Quit it, and uninstall again."
        ${EndIf}
    ${Loop}

    !insertmacro ChangePath ""
    Delete "$SMPROGRAMS\Hostler.lnk"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    RMDir /r $INSTDIR
SectionEnd
