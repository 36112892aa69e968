<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dikte</groupId>
    <artifactId>dikte</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dikte-lm</artifactId>
  <description>N-gram estimation, interpolation, filled pauses, data selection, ARPA and binary forms</description>

  <dependencies>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-corpora</artifactId>
    </dependency>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
    <dependency>
      <groupId>de.sciss</groupId>
      <artifactId>sphinx4-core</artifactId>
    </dependency>
    <dependency>
      <groupId>de.sciss</groupId>
      <artifactId>sphinx4-data</artifactId>
      <!-- Only for GeneralEnglish, which a program that recognizes speech does not need. -->
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
    </dependency>
  </dependencies>
</project>
