; Installs Turnwise for one user, so it needs no administrator.
; The build script defines VERSION, FOLDER (the files to install) and OUTPUT.

Unicode true
; A 64-bit program gets a 64-bit installer.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
; The dictionary holds the whole program, so its second copy takes almost no room.
SetCompressor /SOLID lzma
SetCompressorDictSize 48

!include FileFunc.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Turnwise"
!define DOCUMENT_KEY "Software\Classes\Turnwise.Document"
!define OPEN_WITH_KEY "Software\Classes\.ron\OpenWithProgids"
!define COMMAND_LINE_LINK "$SMPROGRAMS\Turnwise command line.lnk"

Name "Turnwise"
OutFile "${OUTPUT}"
BrandingText "Turnwise ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Turnwise"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 "ProductName" "Turnwise"
VIAddVersionKey /LANG=0 "ProductVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "FileDescription" "Turnwise installer"
VIAddVersionKey /LANG=0 "FileVersion" "${VERSION}"
VIAddVersionKey /LANG=0 "LegalCopyright" "The Turnwise authors, MIT licence"

!define MUI_ICON "turnwise.ico"
!define MUI_UNICON "turnwise.ico"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Turnwise.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"
!insertmacro MUI_LANGUAGE "SimpChinese"

LangString STILL_RUNNING ${LANG_ENGLISH} "Turnwise is still running. Close it, and then try again."
LangString STILL_RUNNING ${LANG_SIMPCHINESE} "Turnwise 仍在运行。请先关闭它，然后重试。"

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"

    ; A shortcut starts in the folder that was set last, and the file dialogs begin there.
    SetOutPath "$DOCUMENTS"
    CreateShortcut "$SMPROGRAMS\Turnwise.lnk" "$INSTDIR\Turnwise.exe"
    ; This prompt finds `turnwise`, and the user's own PATH stays as it is.
    CreateShortcut "${COMMAND_LINE_LINK}" "$SYSDIR\cmd.exe" '/k set "PATH=$INSTDIR\bin;%PATH%"' "$INSTDIR\Turnwise.exe"

    ; Other programs use .ron too, so Turnwise only joins the list under "Open with".
    WriteRegStr HKCU "${DOCUMENT_KEY}" "" "Turnwise document"
    WriteRegStr HKCU "${DOCUMENT_KEY}\DefaultIcon" "" "$INSTDIR\Turnwise.exe,0"
    WriteRegStr HKCU "${DOCUMENT_KEY}\shell\open\command" "" '"$INSTDIR\Turnwise.exe" "%1"'
    WriteRegStr HKCU "${OPEN_WITH_KEY}" "Turnwise.Document" ""

    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Turnwise"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\Turnwise.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Turnwise authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1
    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" $0
SectionEnd

; It removes only what was installed. Documents, settings and drafts stay.
Section "Uninstall"
    remove_programs:
    ClearErrors
    Delete "$INSTDIR\Turnwise.exe"
    Delete "$INSTDIR\bin\turnwise.exe"
    ${If} ${Errors}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(STILL_RUNNING)" /SD IDCANCEL IDRETRY remove_programs
        Abort
    ${EndIf}
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\THIRD-PARTY-NOTICES.txt"
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR"

    Delete "$SMPROGRAMS\Turnwise.lnk"
    Delete "${COMMAND_LINE_LINK}"
    DeleteRegValue HKCU "${OPEN_WITH_KEY}" "Turnwise.Document"
    DeleteRegKey HKCU "${DOCUMENT_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
