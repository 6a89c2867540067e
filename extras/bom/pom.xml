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

  <artifactId>tilewright-bom</artifactId>
  <packaging>pom</packaging>
  <name>Tilewright BOM</name>
  <description>One version for all of Tilewright's artifacts.</description>

  <!-- .ci/check-deploy fails unless this lists every published jar, and nothing else. -->
  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.tilewright</groupId>
        <artifactId>tilewright-dictionary</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.tilewright</groupId>
        <artifactId>tilewright-english</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.tilewright</groupId>
        <artifactId>tilewright-scoring</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.tilewright</groupId>
        <artifactId>tilewright-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.tilewright</groupId>
        <artifactId>tilewright-anagrams</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.tilewright</groupId>
        <artifactId>tilewright-bots</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.tilewright</groupId>
        <artifactId>tilewright-live</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.tilewright</groupId>
        <artifactId>tilewright-testkit</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <!-- In every build: with its parent, an installed BOM would pin an app's Guava and JUnit. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <configuration>
          <updatePomFile>true</updatePomFile>
          <pomElements>
            <dependencyManagement>extended_interpolate</dependencyManagement>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
