# -*- coding: utf-8 -*-
# The Windows installer and uninstaller. installer.py writes the files that are read here.
#
# Only what ingenio-files.txt lists is ever deleted, by an upgrade and by the uninstaller alike.
# Every release installs that list and reads the last one's, so its name and format are fixed:
# UTF-16, a relative path a line, each folder after its contents.

# Debian's NSIS can make a 64-bit installer, which a Wine with no 32-bit half needs. NSIS for
# Windows makes only 32-bit ones.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
SetCompressorDictSize 32
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off

!include settings.nsh
!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include WordFunc.nsh
!include x64.nsh

!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ingenio"
!define USER_FOLDER "$LOCALAPPDATA\Programs\Ingenio"
!define FILE_LIST "ingenio-files.txt"
!define UNINSTALLER "uninstall-ingenio.exe"
!define OLDEST_BUILD 17763 # Windows 10 version 1809, the oldest that Qt supports
!define SHARING_VIOLATION 32

# Exit statuses. NSIS itself gives 1 for Cancel and 2 for any other failure.
!define EXIT_RUNNING 3
!define EXIT_FOLDER 4
!define EXIT_SYSTEM 5

Name Ingenio
OutFile "${INSTALLER}"
BrandingText "Ingenio ${VERSION}"
InstallDir "${USER_FOLDER}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Ingenio
VIAddVersionKey /LANG=0 FileDescription "Ingenio Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_ICON ingenio.ico
!define MUI_UNICON ingenio.ico
!define MUI_WELCOMEFINISHPAGE_BITMAP banner.bmp
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_WINDOWTITLE Ingenio
!define MUI_LANGDLL_INFO "Idioma / Llengua / Language"

!define MUI_WELCOMEPAGE_TITLE Ingenio
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)$\n$\n$(DataKept)$\n$\n$_CLICK"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(Ready)"
!define MUI_FINISHPAGE_TEXT "$(WhereToFind)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Ingenio.exe"
!define MUI_FINISHPAGE_RUN_TEXT "$(OpenNow)"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(WillBeRemoved) $(DataKept)"
!define MUI_UNCONFIRMPAGE_TEXT_LOCATION "$(Folder)" # NSIS's own Catalan does not fit
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!include texts.nsh

Var Previous # the folder of the version that is installed, if any

!macro Refuse message status
  MessageBox MB_OK|MB_ICONEXCLAMATION "${message}" /SD IDOK
  SetErrorLevel ${status}
  Abort
!macroend

# The installer and the uninstaller each need their own copy of a function.
!macro SharedFunctions prefix
  # $0 is a folder. Windows lets nobody write to a program while it runs.
  Function ${prefix}RequireClosed
    retry:
    StrCpy $1 "$0\Ingenio.exe"
    Call ${prefix}OpenToWrite
    ${If} $2 != ${SHARING_VIOLATION}
      StrCpy $1 "$0\ingenio-cli.exe"
      Call ${prefix}OpenToWrite
    ${EndIf}
    ${If} $2 = ${SHARING_VIOLATION}
      MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY retry
      SetErrorLevel ${EXIT_RUNNING}
      Quit
    ${ElseIf} $2 <> 0
      !insertmacro Refuse "$(CannotWrite)" ${EXIT_FOLDER}
    ${EndIf}
  FunctionEnd

  # $1 is a file. Sets $2 to Windows's error, or to 0 if it can be written or is not there.
  Function ${prefix}OpenToWrite
    StrCpy $2 0
    ${If} ${FileExists} $1
      # GENERIC_WRITE, shared in every way, OPEN_EXISTING
      System::Call "kernel32::CreateFile(t r1, i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r3 ?e"
      Pop $2
      ${If} $3 <> -1
        System::Call "kernel32::CloseHandle(p r3)"
        StrCpy $2 0
      ${EndIf}
    ${EndIf}
  FunctionEnd

  # $0 is a folder. RMDir leaves any folder that still holds someone else's file.
  Function ${prefix}RemoveFiles
    ${IfNot} ${FileExists} "$0\${FILE_LIST}"
      Return
    ${EndIf}
    FileOpen $1 "$0\${FILE_LIST}" r
    ${Do}
      ClearErrors
      FileReadUTF16LE $1 $2
      ${IfThen} ${Errors} ${|} ${Break} ${|}
      StrCpy $2 $2 -2 # the end of the line
      Delete "$0\$2"
      RMDir "$0\$2"
    ${Loop}
    FileClose $1
    Delete "$0\${UNINSTALLER}"
    Delete "$0\${FILE_LIST}"
    RMDir $0
  FunctionEnd
!macroend
!insertmacro SharedFunctions ""
!insertmacro SharedFunctions "un."

Function .onInit
  SetRegView 64
  ${IfNot} ${Silent}
    !insertmacro MUI_LANGDLL_DISPLAY
  ${EndIf}

  # Unless /D= names a folder, it is the last version's, or else the usual one.
  StrCpy $1 "${USER_FOLDER}"
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /AllUsers $0
  ${IfNot} ${Errors}
    SetShellVarContext all
    StrCpy $1 "$PROGRAMFILES64\Ingenio"
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != Admin
      !insertmacro Refuse "$(NeedsAdministrator)" ${EXIT_SYSTEM}
    ${EndIf}
  ${EndIf}
  ${IfNot} ${RunningX64}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
    !insertmacro Refuse "$(OldWindows)" ${EXIT_SYSTEM}
  ${EndIf}

  ReadRegStr $Previous SHCTX "${APPS_ENTRY}" InstallLocation
  ${IfThen} $Previous != "" ${|} StrCpy $1 $Previous ${|}
  # NSIS drops a /D= that it cannot use, and says nothing. Read here, it reaches CheckFolder.
  System::Call "kernel32::GetCommandLine() t .r0"
  ClearErrors
  ${WordFind} $0 " /D=" "E+1}" $0
  ${IfNot} ${Errors}
    StrCpy $1 $0
  ${EndIf}
  StrCpy $INSTDIR $1
FunctionEnd

# Refuses a folder in which someone else's files would be overwritten, or nothing can be written.
Function CheckFolder
  StrCpy $0 $INSTDIR
  ${GetRoot} $0 $1
  ${If} $1 == "" # a relative or quoted path
    !insertmacro Refuse "$(CannotWrite)" ${EXIT_FOLDER}
  ${EndIf}
  ${IfNot} ${FileExists} "$0\${FILE_LIST}"
    ${If} ${FileExists} "$0\Ingenio.exe"
    ${OrIf} ${FileExists} "$0\THIRD-PARTY-NOTICES.txt"
    ${OrIf} ${FileExists} "$0\_internal\*.dll"
      !insertmacro Refuse "$(FolderTaken)" ${EXIT_FOLDER}
    ${EndIf}
  ${EndIf}
  CreateDirectory $0
  ClearErrors
  GetTempFileName $1 $0
  ${If} ${Errors}
    !insertmacro Refuse "$(CannotWrite)" ${EXIT_FOLDER}
  ${EndIf}
  Delete $1
FunctionEnd

Section
  Call CheckFolder # a silent installation has seen no page
  Call RequireClosed
  ${If} $Previous != ""
    StrCpy $0 $Previous
    Call RequireClosed
    Call RemoveFiles
  ${EndIf}
  StrCpy $0 $INSTDIR
  Call RemoveFiles

  # These come first, so that an installation cut short can be repeated or removed.
  SetOutPath $INSTDIR
  File "${FILE_LIST}"
  WriteUninstaller "${UNINSTALLER}"
  WriteRegStr SHCTX "${APPS_ENTRY}" DisplayName Ingenio
  WriteRegStr SHCTX "${APPS_ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr SHCTX "${APPS_ENTRY}" DisplayIcon "$INSTDIR\Ingenio.exe"
  WriteRegStr SHCTX "${APPS_ENTRY}" InstallLocation $INSTDIR
  WriteRegStr SHCTX "${APPS_ENTRY}" InstallerLanguage $LANGUAGE
  WriteRegStr SHCTX "${APPS_ENTRY}" UninstallString '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr SHCTX "${APPS_ENTRY}" QuietUninstallString '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD SHCTX "${APPS_ENTRY}" EstimatedSize ${KIBIBYTES}
  WriteRegDWORD SHCTX "${APPS_ENTRY}" NoModify 1
  WriteRegDWORD SHCTX "${APPS_ENTRY}" NoRepair 1

  File /r "${APP}\*"

  CreateShortcut "$SMPROGRAMS\Ingenio.lnk" "$INSTDIR\Ingenio.exe"
  CreateShortcut "$DESKTOP\Ingenio.lnk" "$INSTDIR\Ingenio.exe"
SectionEnd

Function un.onInit
  SetRegView 64
  ReadRegStr $0 HKLM "${APPS_ENTRY}" InstallLocation
  ${IfThen} $0 == $INSTDIR ${|} SetShellVarContext all ${|}
  ReadRegStr $0 SHCTX "${APPS_ENTRY}" InstallerLanguage
  ${IfThen} $0 != "" ${|} StrCpy $LANGUAGE $0 ${|}
FunctionEnd

Section Uninstall
  StrCpy $0 $INSTDIR
  Call un.RequireClosed
  Call un.RemoveFiles
  # The icons and the entry may belong to a copy in another folder.
  ReadRegStr $0 SHCTX "${APPS_ENTRY}" InstallLocation
  ${If} $0 == $INSTDIR
    Delete "$SMPROGRAMS\Ingenio.lnk"
    Delete "$DESKTOP\Ingenio.lnk"
    DeleteRegKey SHCTX "${APPS_ENTRY}"
  ${EndIf}
SectionEnd
