<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.tilewright</groupId>
    <artifactId>tilewright-examples</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>tilewright-examples-bots</artifactId>
  <name>Tilewright bots, as in 1.0.0</name>
  <description>The classes of examples.bots, kept working on top of tilewright-bots.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.tilewright</groupId>
      <artifactId>tilewright-bots</artifactId>
    </dependency>
  </dependencies>
</project>
