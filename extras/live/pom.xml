<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.tilewright</groupId>
    <artifactId>tilewright-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tilewright-live</artifactId>
  <name>Tilewright Live</name>
  <description>A game with clocks, as one immutable value.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.tilewright</groupId>
      <artifactId>tilewright-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <!-- Only for @JsonValue, which a program without Jackson never misses. -->
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.tilewright</groupId>
      <artifactId>tilewright-anagrams</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
