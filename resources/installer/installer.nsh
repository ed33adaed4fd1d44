# electron-builder's uninstaller, which also runs at each upgrade, removes the program's whole folder.
# These macros spare a data folder that is kept beside the program.

!define DATA_FOLDER "Tablebrook data"

!macro customRemoveFiles
  SetOutPath $TEMP
  FindFirst $R1 $R2 "$INSTDIR\*.*"
  ${DoWhile} $R2 != ""
    ${If} $R2 != "."
    ${AndIf} $R2 != ".."
    ${AndIf} $R2 != "${DATA_FOLDER}"
      ${If} ${FileExists} "$INSTDIR\$R2\*.*"
        RMDir /r "$INSTDIR\$R2"
      ${Else}
        Delete "$INSTDIR\$R2"
      ${EndIf}
    ${EndIf}
    FindNext $R1 $R2
  ${Loop}
  FindClose $R1
  # Without /r, this removes the folder only if it is empty.
  RMDir "$INSTDIR"
  ClearErrors
!macroend

# An upgrade runs the uninstaller of the version before, and that of the first release spares nothing. So the data
# waits outside the folder meanwhile. This section comes before electron-builder's own.
!macro customHeader
  !ifndef BUILD_UNINSTALLER
    Var oldFolder

    Section "-Set the data aside"
      ReadRegStr $oldFolder HKLM "${INSTALL_REGISTRY_KEY}" InstallLocation
      # An upgrade that was cut off may have removed that key, with the data still waiting.
      ${If} $oldFolder == ""
        StrCpy $oldFolder $INSTDIR
      ${ElseIf} ${FileExists} "$oldFolder\${DATA_FOLDER}\*.*"
        ClearErrors
        Rename "$oldFolder\${DATA_FOLDER}" "$oldFolder data during upgrade"
        ${If} ${Errors}
          MessageBox MB_OK|MB_ICONSTOP "$oldFolder\${DATA_FOLDER} cannot be moved out of the way. Close Tablebrook, and run this again." /SD IDOK
          SetErrorLevel 2
          Quit
        ${EndIf}
      ${EndIf}
    SectionEnd
  !endif
!macroend

# Browsers in the room call in, which Windows forbids by default. A "public" network stays closed.
!define FIREWALL '"$SYSDIR\netsh.exe" advfirewall firewall'
!define ROOM_RULE 'name="Tablebrook room"'

!macro customUnInstall
  nsExec::Exec '${FIREWALL} delete rule ${ROOM_RULE}'
  Pop $0
!macroend

!macro customInstall
  nsExec::Exec '${FIREWALL} delete rule ${ROOM_RULE}'
  Pop $0
  nsExec::Exec '${FIREWALL} add rule ${ROOM_RULE} dir=in action=allow protocol=TCP localport=7856-7859 profile=private,domain program="$INSTDIR\${APP_EXECUTABLE_FILENAME}"'
  Pop $0

  ${If} ${FileExists} "$oldFolder data during upgrade\*.*"
    ClearErrors
    Rename "$oldFolder data during upgrade" "$INSTDIR\${DATA_FOLDER}"
    # A folder cannot be renamed onto another drive.
    ${If} ${Errors}
      MessageBox MB_OK|MB_ICONEXCLAMATION "The data is in $oldFolder data during upgrade. Move that folder into $INSTDIR, and call it ${DATA_FOLDER}." /SD IDOK
      SetErrorLevel 2
    ${EndIf}
  ${EndIf}
!macroend
