<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dikte</groupId>
    <artifactId>dikte</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dikte-app</artifactId>
  <description>The command line</description>

  <dependencies>
    <!-- First on the class path, so that the help need not open the other jars. -->
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-learning</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-reports</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-neural</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-server</artifactId>
    </dependency>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-models</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
    </dependency>
    <dependency>
      <groupId>org.commonmark</groupId>
      <artifactId>commonmark</artifactId>
    </dependency>
    <!-- Libraries that find no logger complain on the standard streams. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.logging.log4j</groupId>
      <artifactId>log4j-to-slf4j</artifactId>
      <scope>runtime</scope>
    </dependency>
    <!-- It holds the trigram that the lm commands call general-english. -->
    <dependency>
      <groupId>de.sciss</groupId>
      <artifactId>sphinx4-data</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>dikte</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <forceCreation>true</forceCreation>
          <archive>
            <manifest>
              <mainClass>org.dikte.app.Dikte</mainClass>
              <addDefaultImplementationEntries>true</addDefaultImplementationEntries>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
            </manifest>
            <manifestEntries>
              <!-- For VectorModule. -->
              <Add-Exports>java.base/jdk.internal.module</Add-Exports>
              <!-- Else newer JDKs warn when SQLite or ONNX Runtime is loaded. -->
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <!-- The launcher maps the models from their folder, which a jar does not allow. -->
              <excludeArtifactIds>dikte-models</excludeArtifactIds>
              <outputDirectory>${project.build.directory}/lib</outputDirectory>
              <overWriteReleases>true</overWriteReleases>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
