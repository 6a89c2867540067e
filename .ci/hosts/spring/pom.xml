<?xml version="1.0" encoding="UTF-8"?>
<!-- Somebody else's web service, which ../../check-hosts builds and calls. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.0.0</version>
    <relativePath/>
  </parent>

  <groupId>org.example</groupId>
  <artifactId>spring-host</artifactId>
  <version>1</version>

  <properties>
    <java.version>17</java.version>
  </properties>

  <repositories>
    <repository>
      <id>temporary</id>
      <url>${tilewright.repository}</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-webmvc</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.tilewright</groupId>
      <artifactId>tilewright-core</artifactId>
      <version>${tilewright.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.tilewright</groupId>
      <artifactId>tilewright-anagrams</artifactId>
      <version>${tilewright.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>host</finalName>
    <plugins>
      <plugin>
        <groupId>org.springframework.boot</groupId>
        <artifactId>spring-boot-maven-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
