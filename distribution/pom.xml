<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>headwater</groupId>
    <artifactId>headwater</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>headwater-distribution</artifactId>
  <packaging>pom</packaging>
  <description>The archive to install, and the application with its own Java</description>

  <properties>
    <installation>headwater-${project.version}</installation>
  </properties>

  <dependencies>
    <dependency>
      <groupId>headwater</groupId>
      <artifactId>headwater-cli</artifactId>
    </dependency>
    <dependency>
      <groupId>headwater</groupId>
      <artifactId>headwater-spark</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>headwater</groupId>
      <artifactId>headwater-app</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.6.4</version>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <!-- Neither the assembly nor jpackage replaces a folder from an earlier build. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <version>3.5.0</version>
        <executions>
          <execution>
            <id>start-afresh</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>clean</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <version>3.7.1</version>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>src/installation.xml</descriptor>
              </descriptors>
              <finalName>${installation}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Shows that lib/ has all that the engine needs. -->
    <profile>
      <id>try-installation</id>
      <activation>
        <os>
          <family>unix</family>
        </os>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>run-example</id>
                <phase>verify</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <workingDirectory>${project.build.directory}/${installation}/${installation}</workingDirectory>
                  <executable>sh</executable>
                  <commandlineArgs>bin/gde run sandboxes/tour/mp/daily_sales.mp</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>application</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>exec</goal>
                </goals>
                <configuration>
                  <executable>${java.home}/bin/jpackage</executable>
                  <workingDirectory>${project.build.directory}</workingDirectory>
                  <!-- The runtime keeps its java command, with which bin/gde runs jobs. -->
                  <commandlineArgs>
                    --type app-image --name Headwater --app-version ${project.version}
                    --input ${installation}/${installation}
                    --main-jar window/headwater-app-${project.version}.jar --main-class headwater.app.Launcher
                    --add-modules java.se,jdk.charsets,jdk.unsupported
                    --jlink-options "--strip-debug --no-man-pages --no-header-files"
                    --java-options -Dfile.encoding=UTF-8
                    --java-options -Dheadwater.home=$APPDIR
                    --java-options -Dheadwater.launcher=$APPDIR/bin/gde
                  </commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
