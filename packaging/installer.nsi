; The Windows installer: for one user, without an administrator. Run it through installer.py.
Target ${TARGET}
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define APP "DEFCON Companion"
!define PROGRAM "$INSTDIR\${APP}.exe"
!define CLASSES "Software\Classes"
!define RECORD "DefconCompanion.Record"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\defcon-companion"

Name "${APP}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\${APP}"
InstallDirRegKey HKCU "${LISTING}" InstallLocation
BrandingText "${APP} ${VERSION}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE Italian

LangString welcome ${LANG_ENGLISH} "This installs ${APP} for you alone, and adds it to the Start menu. Any games that you have already saved are kept."
LangString welcome ${LANG_FRENCH} "${APP} va être installé pour vous uniquement, et ajouté au menu Démarrer. Vos parties déjà enregistrées sont conservées."
LangString welcome ${LANG_ITALIAN} "${APP} sarà installato solo per te e aggiunto al menu Start. Le partite che hai già salvato restano."
LangString farewell ${LANG_ENGLISH} "This removes ${APP}. Your saved games and settings stay on this computer."
LangString farewell ${LANG_FRENCH} "${APP} va être supprimé. Vos parties enregistrées et vos réglages restent sur cet ordinateur."
LangString farewell ${LANG_ITALIAN} "${APP} sarà rimosso. Le partite salvate e le impostazioni restano su questo computer."
LangString running ${LANG_ENGLISH} "${APP} is open. Close it, then try again: every move is already saved."
LangString running ${LANG_FRENCH} "${APP} est ouvert. Fermez-le, puis réessayez : chaque coup est déjà enregistré."
LangString running ${LANG_ITALIAN} "${APP} è aperto. Chiudilo e riprova: ogni mossa è già salvata."
LangString too_old ${LANG_ENGLISH} "${APP} needs Windows 10 or later."
LangString too_old ${LANG_FRENCH} "${APP} demande Windows 10 ou une version plus récente."
LangString too_old ${LANG_ITALIAN} "${APP} richiede Windows 10 o una versione più recente."
LangString record ${LANG_ENGLISH} "Game record"
LangString record ${LANG_FRENCH} "Relevé de partie"
LangString record ${LANG_ITALIAN} "Resoconto di partita"

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed file
  ${DoWhile} ${FileExists} "${file}"
    ClearErrors
    FileOpen $0 "${file}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, never the whole folder, where somebody may have put files of their own.
!macro RemoveTheApp
  !insertmacro WaitUntilClosed "${PROGRAM}"
  !insertmacro WaitUntilClosed "$INSTDIR\defcon-companion.exe"
  ${If} ${FileExists} "$INSTDIR\defcon-companion.exe"
  ${OrIf} ${FileExists} "${PROGRAM}"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
  ${EndIf}
  Delete "${PROGRAM}"
  Delete "$INSTDIR\defcon-companion.exe"
!macroend

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(too_old)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveTheApp
  SetOutPath "$INSTDIR"
  File /r "${FILES}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${APP}.lnk" "${PROGRAM}"

  WriteRegStr HKCU "${CLASSES}\${RECORD}" "" "$(record)"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\DefaultIcon" "" "${PROGRAM},0"
  WriteRegStr HKCU "${CLASSES}\${RECORD}\shell\open\command" "" '"${PROGRAM}" "%1"'
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}" "" "${RECORD}"
  ; Other programs read .json too, so the app only joins its "Open with" menu.
  WriteRegStr HKCU "${CLASSES}\.json\OpenWithProgids" "${RECORD}" ""
  !insertmacro TellExplorer

  WriteRegStr HKCU "${LISTING}" DisplayName "${APP}"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveTheApp
  Delete "$SMPROGRAMS\${APP}.lnk"
  DeleteRegKey HKCU "${CLASSES}\${RECORD}"
  DeleteRegKey HKCU "${CLASSES}\${SUFFIX}"
  DeleteRegValue HKCU "${CLASSES}\.json\OpenWithProgids" "${RECORD}"
  !insertmacro TellExplorer
  DeleteRegKey HKCU "${LISTING}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
SectionEnd
