<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-defcon-companion-record">
    <comment>Game record</comment>
    <comment xml:lang="fr">Relevé de partie</comment>
    <comment xml:lang="it">Resoconto di partita</comment>
    <sub-class-of type="application/json"/>
    <icon name="defcon-companion"/>
    <glob pattern="*.dcgame"/>
  </mime-type>
</mime-info>
