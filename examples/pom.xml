<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.tilewright</groupId>
    <artifactId>tilewright-parent</artifactId>
    <version>1.2.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>tilewright-examples</artifactId>
  <packaging>pom</packaging>
  <name>Tilewright examples</name>
  <description>What is built on the public API. Never published.</description>

  <modules>
    <module>bots</module>
    <module>options</module>
    <module>cli</module>
    <module>benchmarks</module>
    <module>embedding</module>
    <module>playthroughs</module>
    <module>web</module>
  </modules>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- Central's plugin heeds only this one. -->
    <skipPublishing>true</skipPublishing>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <flatten.skip>true</flatten.skip>
    <gpg.skip>true</gpg.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.tilewright</groupId>
      <artifactId>tilewright-core</artifactId>
    </dependency>
  </dependencies>
</project>
