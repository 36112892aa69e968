<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dikte</groupId>
    <artifactId>dikte</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>dikte-cluster</artifactId>
  <description>Transcription and learning on Apache Spark</description>

  <properties>
    <spark.version>4.3.0</spark.version>
    <!-- The same as the rest of our Jackson. -->
    <jackson.version>2.23.1</jackson.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <!-- The Spark of the tests gets our Jackson, and this refuses any version but its own. -->
      <dependency>
        <groupId>com.fasterxml.jackson.module</groupId>
        <artifactId>jackson-module-scala_2.13</artifactId>
        <version>${jackson.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.dikte</groupId>
      <artifactId>dikte-app</artifactId>
      <exclusions>
        <exclusion>
          <groupId>org.dikte</groupId>
          <artifactId>dikte-server</artifactId>
        </exclusion>
        <exclusion>
          <groupId>de.sciss</groupId>
          <artifactId>sphinx4-data</artifactId>
        </exclusion>
        <!-- Spark brings the loggers. -->
        <exclusion>
          <groupId>org.slf4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.apache.logging.log4j</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.datatype</groupId>
      <artifactId>jackson-datatype-jdk8</artifactId>
      <version>${jackson.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.spark</groupId>
      <artifactId>spark-core_2.13</artifactId>
      <version>${spark.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/dikte-cluster.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <artifactSet>
                <!-- For reading and exporting documents, which no command on Spark does. -->
                <excludes>
                  <exclude>org.apache.poi:*</exclude>
                  <exclude>org.apache.xmlbeans:*</exclude>
                  <exclude>org.apache.pdfbox:*</exclude>
                  <exclude>net.sf.jasperreports:*</exclude>
                  <exclude>ca.uhn.hapi:*</exclude>
                  <exclude>joda-time:*</exclude>
                  <exclude>commons-logging:*</exclude>
                </excludes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>module-info.class</exclude>
                    <!-- The debugging symbols of ONNX Runtime. -->
                    <exclude>**/*.pdb</exclude>
                    <exclude>**/*.dSYM/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <!-- Spark has other versions of these, and its own come first on the class path. -->
              <relocations>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>org.dikte.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.google.protobuf</pattern>
                  <shadedPattern>org.dikte.shaded.protobuf</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.ibm.icu</pattern>
                  <shadedPattern>org.dikte.shaded.icu</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>org.dikte.shaded.commons</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.dikte.cluster.DikteOnSpark</mainClass>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer">
                  <addHeader>false</addHeader>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- A Spark for the tests to submit to: its jars, and those of ours that it needs too. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <outputDirectory>${project.build.directory}/spark/jars</outputDirectory>
          <silent>true</silent>
        </configuration>
        <executions>
          <execution>
            <id>spark</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>provided</includeScope>
            </configuration>
          </execution>
          <execution>
            <id>shared-with-spark</id>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeGroupIds>com.fasterxml.jackson.core,com.google.protobuf,com.ibm.icu,commons-codec,commons-io,org.apache.commons</includeGroupIds>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <argLine>--add-modules=jdk.incubator.vector</argLine>
          <systemPropertyVariables>
            <dikte.root>${maven.multiModuleProjectDirectory}</dikte.root>
          </systemPropertyVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
