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

  <artifactId>tilewright-english</artifactId>
  <name>Tilewright English</name>
  <description>The bundled English word lists.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
      <comments>The code.</comments>
    </license>
    <license>
      <name>The notices of SCOWL, the UK Advanced Cryptics Dictionary and cuss</name>
      <comments>The word lists. See META-INF/licenses/tilewright-english in the jar.</comments>
    </license>
  </licenses>

  <dependencies>
    <dependency>
      <groupId>io.github.tilewright</groupId>
      <artifactId>tilewright-dictionary</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>pack-word-lists</id>
            <!-- Not process-classes: after `mvn compile`, other modules must find the lists. -->
            <phase>compile</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>io.github.tilewright.english.build.Packer</mainClass>
              <arguments>
                <argument>${project.basedir}/src/main/words</argument>
                <argument>${project.build.outputDirectory}/io/github/tilewright/english</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <!-- Inflating a list would take a fifth of the time that a fresh JVM needs to load it. -->
            <compress>false</compress>
          </archive>
          <excludes>
            <exclude>io/github/tilewright/english/build/**</exclude>
          </excludes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
