<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-muster-scenario">
    <comment>Muster scenario</comment>
    <comment xml:lang="de">Muster-Szenario</comment>
    <comment xml:lang="ru">Сценарий Muster</comment>
    <comment xml:lang="zh_CN">Muster 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="local.muster.Muster"/>
    <glob pattern="*.muster"/>
  </mime-type>
  <mime-type type="application/x-muster-recording">
    <comment>Muster recording</comment>
    <comment xml:lang="de">Muster-Aufzeichnung</comment>
    <comment xml:lang="ru">Запись Muster</comment>
    <comment xml:lang="zh_CN">Muster 录像</comment>
    <icon name="local.muster.Muster"/>
    <magic>
      <match type="string" offset="0" value="muster-recording\n"/>
    </magic>
    <glob pattern="*.mrec"/>
  </mime-type>
</mime-info>
