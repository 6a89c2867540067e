<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.tilewright</groupId>
    <artifactId>tilewright-examples</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>tilewright-playthroughs</artifactId>
  <name>Tilewright playthroughs</name>
  <description>A thousand seeded games as 1.1.0 played them, which every later version must repeat.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.tilewright</groupId>
      <artifactId>tilewright-anagrams</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- Compiles the games as the npm package is compiled, for its tests to play in Node. -->
      <id>js</id>
      <dependencies>
        <dependency>
          <groupId>io.github.tilewright</groupId>
          <artifactId>tilewright-js</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <groupId>org.teavm</groupId>
            <artifactId>teavm-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>pre-integration-test</phase>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <mainClass>io.github.tilewright.examples.playthroughs.Main</mainClass>
                  <targetFileName>playthroughs.js</targetFileName>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
