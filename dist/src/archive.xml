<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>zip</format>
  </formats>

  <files>
    <file>
      <source>../dikte</source>
      <fileMode>755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/dikte.cmd</source>
      <fileMode>644</fileMode>
      <lineEnding>dos</lineEnding>
    </file>
    <file>
      <source>../app/target/dikte.jar</source>
      <fileMode>644</fileMode>
    </file>
  </files>

  <!-- The modes are given, so that every user can run an archive that was built under any umask. -->
  <fileSets>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>config/*.options</include>
        <include>docs/**</include>
        <include>samples/**</include>
      </includes>
      <fileMode>644</fileMode>
      <directoryMode>755</directoryMode>
    </fileSet>
    <!-- Unpacked, so that they can be mapped. -->
    <fileSet>
      <directory>../models/target/classes/org/dikte/models</directory>
      <outputDirectory>models</outputDirectory>
      <excludes>
        <exclude>**/.lock</exclude>
      </excludes>
      <fileMode>644</fileMode>
      <directoryMode>755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>src/licences</directory>
      <outputDirectory>licences</outputDirectory>
      <fileMode>644</fileMode>
      <directoryMode>755</directoryMode>
    </fileSet>
    <fileSet>
      <directory>target/generated</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>644</fileMode>
      <directoryMode>755</directoryMode>
    </fileSet>
  </fileSets>

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <excludes>
        <exclude>org.dikte:dikte-app</exclude>
        <exclude>org.dikte:dikte-models</exclude>
      </excludes>
      <fileMode>644</fileMode>
      <directoryMode>755</directoryMode>
    </dependencySet>
  </dependencySets>
</assembly>
