<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>installation</id>
  <formats>
    <format>tar.gz</format>
    <format>dir</format>
  </formats>

  <fileSets>
    <fileSet>
      <directory>../engine/cli/src/launcher/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>../engine/cli/src/launcher/lib</directory>
      <outputDirectory>lib</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../engine/cli/src/training</directory>
      <outputDirectory>lib/training</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>src/completion</directory>
      <outputDirectory>completion</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>docs/**</include>
        <include>sandboxes/**</include>
      </includes>
      <excludes>
        <exclude>**/.gde/**</exclude>
        <exclude>**/sandbox.local.json</exclude>
        <exclude>sandboxes/*/data/out/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>

  <!-- The window's jars are apart, so that a bundle can take lib/ whole. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <includes>
        <include>headwater:headwater-cli</include>
        <include>headwater:headwater-spark</include>
        <!-- Maven reaches it through the editor first. -->
        <include>headwater:headwater-dml</include>
      </includes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>window</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <useTransitiveFiltering>true</useTransitiveFiltering>
      <excludes>
        <exclude>headwater:headwater-cli</exclude>
        <exclude>headwater:headwater-spark</exclude>
        <exclude>headwater:headwater-dml</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
