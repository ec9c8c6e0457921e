<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>headwater</groupId>
    <artifactId>headwater</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>headwater-spark</artifactId>
  <description>The same operators, scheduled by Spark</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
      <exclusions>
        <!-- 70 MB that only the history server and streaming use. -->
        <exclusion>
          <groupId>org.rocksdb</groupId>
          <artifactId>rocksdbjni</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>headwater</groupId>
      <artifactId>headwater-components</artifactId>
    </dependency>
    <dependency>
      <groupId>headwater</groupId>
      <artifactId>headwater-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit5</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Xmx2g -XX:+UseParallelGC -XX:TieredStopAtLevel=1 "@${maven.multiModuleProjectDirectory}/engine/cli/src/launcher/lib/spark.options"</argLine>
          <!-- Another test may start the logger before a job does. -->
          <systemPropertyVariables>
            <log4j2.configurationFile>classpath:headwater/spark/log4j2.properties</log4j2.configurationFile>
            <headwater.spark.log>${project.build.directory}/spark.log</headwater.spark.log>
          </systemPropertyVariables>
          <environmentVariables>
            <SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The launcher of a checkout keeps Spark's own jars apart, for use when SPARK_HOME is not set. -->
    <profile>
      <id>fetch-spark</id>
      <activation>
        <property>
          <name>headwater.spark.jars</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <version>3.8.1</version>
            <executions>
              <execution>
                <id>spark</id>
                <phase>package</phase>
                <goals>
                  <goal>copy-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>provided</includeScope>
                  <outputDirectory>${headwater.spark.jars}</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
